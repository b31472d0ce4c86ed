import { expect, test } from 'vitest';
import { createClock } from '../../src/discord/clock.js';
import { snowflake } from '../support/discord/stand-in.js';

const NOON = Date.UTC(2020, 0, 1, 12);
const DAY = 86_400_000;

test('ages are unknown until a live interaction has been seen', () => {
  expect(createClock().ageOf(snowflake(NOON))).toBe(0);
});

test('an age is reckoned from the last live interaction, and never overstated', () => {
  let elapsed = 5;
  const clock = createClock(() => elapsed);
  clock.set(snowflake(NOON));
  elapsed += 10_000;
  expect(clock.ageOf(snowflake(NOON + 1000))).toBeCloseTo(9000, -2);

  const gainedInADay = 60_000;
  elapsed = 5 + DAY + gainedInADay;
  expect(clock.ageOf(snowflake(NOON + DAY))).toBe(0);
});
