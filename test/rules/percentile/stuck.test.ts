import { describe, expect, test } from 'vitest';
import { frees, percentToFree, tryToFree } from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';
import { CHANCES, READING_NAMES, ROLLS, freesAtOnce, isHit } from './oracle.js';

describe.each(READING_NAMES)('%s', (reading) => {
  test.each([
    [0, 'a rare hit', freesAtOnce],
    [1, 'any hit', isHit],
    [2, 'any hit', isHit],
    [3, 'any hit', isHit],
    [4, 'any hit', isHit],
    [5, 'anything', () => true],
  ])('try %i is freed by %s', (attempt, _, oracle) => {
    for (const chance of CHANCES) {
      const found = ROLLS.filter((roll) => frees(roll, { attempt, chance, reading }));
      expect(found, `at ${chance}%`).toEqual(ROLLS.filter((roll) => oracle(roll, chance, reading)));
    }
  });
});

test.each([
  ['macy', 0, 23],
  ['macy-fives', 0, 15],
  ['classic', 0, 14],
  ['macy', 1, 39],
  ['macy', 5, 100],
])('at 39 under %s, try %i works on %i rolls', (reading, attempt, percent) => {
  expect(percentToFree({ attempt, chance: 39, reading })).toBe(percent);
});

test.each([
  [0, 'd100:21', undefined, 21, true],
  [0, 'd100:23', undefined, 23, false],
  [0, 'd100:41', undefined, 41, false],
  [1, 'd100:23', undefined, 23, true],
  [4, 'd100:99', undefined, 99, false],
  [1, '', 23, 23, true],
  [5, '', undefined, undefined, true],
  [5, '', 99, undefined, true],
])('try %i at 39, with [%s] or a typed %s', (attempt, script, typed, roll, freed) => {
  const freeing = { attempt, chance: 39, reading: 'macy' };
  expect(tryToFree(freeing, scripted(script), typed)).toEqual({ ...freeing, roll, freed });
});
