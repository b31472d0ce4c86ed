import { expect, test } from 'vitest';
import { createNoveltyTest } from '../../src/discord/recent.js';

test('recent ids are remembered, and old ones make room', () => {
  const isNew = createNoveltyTest(2);
  expect(['a', 'a', 'b', 'c', 'b', 'd', 'e', 'd', 'a'].filter(isNew).join('')).toBe('abcdea');
});
