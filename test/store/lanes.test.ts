import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createLanes } from '../../src/store/drivers/lanes.js';

test('tasks in a lane take turns, even after one fails, while other lanes go ahead', async () => {
  const inLane = createLanes();
  const events = [];
  const task = (name) => async () => {
    events.push(`${name} begins`);
    await setImmediate();
    events.push(`${name} ends`);
    if (name === 'a1') throw new Error('refused');
    return name;
  };

  const results = await Promise.allSettled([
    inLane('a', task('a1')),
    inLane('a', task('a2')),
    inLane('b', task('b1')),
  ]);

  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'refused',
    'a2',
    'b1',
  ]);
  expect(events.indexOf('b1 begins')).toBeLessThan(events.indexOf('a1 ends'));
  expect(events.indexOf('a2 begins')).toBeGreaterThan(events.indexOf('a1 ends'));
});
