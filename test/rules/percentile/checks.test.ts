import { describe, expect, test } from 'vitest';
import { checkDie, readCheck, readResistance } from '../../../src/rules/index.js';
import { ROLLS, span } from './oracle.js';

const D20 = span(1, 20);

describe.each(['macy', 'macy-fives'])('%s', (reading) => {
  test('uses a d20', () => expect(checkDie(reading)).toBe(20));

  test.each([
    [0, 0],
    [1, 1],
    [13, 13],
    [20, 20],
    [25, 20],
  ])('a check of %i passes on the lowest %i faces', (stat, highest) => {
    expect(D20.filter((roll) => readCheck(roll, stat, reading).success)).toEqual(span(1, highest));
  });

  test.each([
    [10, 10, 11],
    [14, 10, 7],
    [10, 14, 15],
    [10, 19, 20],
    [10, 20, 21],
    [19, 10, 2],
    [30, 3, 2],
  ])('%i overcomes %i on %i or more', (active, passive, lowest) => {
    const passes = (roll) => readResistance(roll, active, passive, reading).success;
    expect(D20.filter(passes)).toEqual(span(lowest, 20));
  });
});

describe('classic', () => {
  test('uses a d100', () => expect(checkDie('classic')).toBe(100));

  test.each([
    [-2, 5],
    [13, 65],
    [21, 95],
  ])('a check of %i passes up to %i', (stat, highest) => {
    const passes = (roll) => readCheck(roll, stat, 'classic').success;
    expect(ROLLS.filter(passes)).toEqual(span(1, highest));
  });

  test.each([
    [10, 10, 50],
    [14, 10, 70],
    [10, 14, 30],
    [3, 30, 5],
    [30, 3, 95],
  ])('%i overcomes %i up to %i', (active, passive, highest) => {
    const passes = (roll) => readResistance(roll, active, passive, 'classic').success;
    expect(ROLLS.filter(passes)).toEqual(span(1, highest));
  });
});
