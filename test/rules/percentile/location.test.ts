import { expect, test } from 'vitest';
import {
  DEFAULT_RULES,
  d20OffTheDice,
  locationAt,
  needsLocationDie,
  readRoll,
} from '../../../src/rules/index.js';
import { ROLLS, locationOf, span } from './oracle.js';

test('every roll gives the location that the oracle does', () => {
  expect(ROLLS.map(d20OffTheDice)).toEqual(ROLLS.map(locationOf));
});

test('it is not the roll modulo 20', () => {
  expect([10, 20, 30, 100].map(d20OffTheDice)).toEqual([20, 10, 20, 10]);
});

test('criticals never reach the head or chest, and automatic hits only the legs', () => {
  const reached = (rolls) =>
    new Set(rolls.map((roll) => locationAt('humanoid', d20OffTheDice(roll)).part));
  expect(reached([11, 22, 33, 44, 55, 66, 77, 88])).toEqual(new Set(['leg', 'arm', 'abdomen']));
  expect(reached(span(1, 5))).toEqual(new Set(['leg']));
});

const HITS = span(1, 30);

test.each([
  ...['macy', 'macy-fives'].flatMap((reading) => [
    [reading, 'dice', []],
    [reading, 'd20-on-critical', [11, 22]],
    [reading, 'd20-on-critical-or-automatic', [1, 2, 3, 4, 5, 11, 22]],
    [reading, 'd20-always', HITS],
  ]),
  ['classic', 'dice', HITS],
  ['classic', 'd20-on-critical', HITS],
  ['classic', 'd20-on-critical-or-automatic', HITS],
  ['classic', 'd20-always', HITS],
])('the hits at skill 30 that need a d20 under %s and %s', (reading, location, rolls) => {
  const rules = { ...DEFAULT_RULES, reading, location };
  expect(HITS.filter((roll) => needsLocationDie(readRoll(roll, 30, reading), rules))).toEqual(
    rolls,
  );
});
