import { expect, test, vi } from 'vitest';
import { gridPicture } from '../../../src/narration/pictures/index.js';

const loaded = vi.hoisted(() => vi.fn());
vi.mock('@napi-rs/canvas', (original) => {
  loaded();
  return original();
});

test('the canvas library is not loaded until a picture is drawn', async () => {
  const picture = gridPicture(50, 'macy');
  expect(loaded).not.toHaveBeenCalled();
  await picture.draw();
  expect(loaded).toHaveBeenCalledOnce();
});
