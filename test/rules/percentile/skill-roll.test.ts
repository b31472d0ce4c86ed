import { describe, expect, test } from 'vitest';
import { chanceOf, readRoll } from '../../../src/rules/index.js';
import { CHANCES, READING_NAMES, ROLLS, gradeOf, span } from './oracle.js';

const rollsGraded = (grade, chance, reading = 'macy') =>
  ROLLS.filter((roll) => readRoll(roll, chance, reading).grade === grade);

test.each(READING_NAMES)('%s agrees with the oracle on every roll at every chance', (reading) => {
  for (const chance of CHANCES) {
    expect(ROLLS.map((roll) => readRoll(roll, chance, reading))).toEqual(
      ROLLS.map((roll) => ({ roll, chance, reading, grade: gradeOf(roll, chance, reading) })),
    );
  }
});

describe("the author's odds", () => {
  test('no criticals under skill 11', () => {
    expect(span(0, 10).flatMap((skill) => rollsGraded('critical', skill))).toEqual([]);
  });

  test.each([
    [1, 'critical', 11],
    [2, 'critical', 25],
    [8, 'critical', 91],
    [14, 'special', 50],
    [18, 'special', 100],
    [11, 'special', 20],
  ])('%i %s rolls at skill %i', (count, grade, skill) => {
    expect(rollsGraded(grade, skill)).toHaveLength(count);
  });

  test('99 is a fumble at skill 99, not a ninth critical', () => {
    expect(rollsGraded('critical', 99)).toEqual([11, 22, 33, 44, 55, 66, 77, 88]);
    expect(rollsGraded('fumble', 99)).toEqual([99, 100]);
  });
});

test.each([
  ['macy', 500, 'failure', [96, 97, 98]],
  ['macy', 500, 'fumble', [99, 100]],
  ['macy', 3, 'special', [1, 2, 3, 4, 5]],
  ['macy', 0, 'special', [1, 2, 3, 4, 5]],
  ['macy-fives', 20, 'special', [5, 10, 15, 20]],
  ['macy-fives', 60, 'critical', [11, 22, 33, 44, 55]],
  ['classic', 0, 'critical', [1]],
  ['classic', 0, 'success', [2, 3, 4, 5]],
  ['classic', 39, 'fumble', [96, 97, 98, 99, 100]],
  ['classic', 40, 'fumble', [97, 98, 99, 100]],
  ['classic', 60, 'critical', [1, 2, 3]],
  ['classic', 60, 'special', span(4, 12)],
  ['classic', 500, 'fumble', [100]],
])('%s at %i: the %s rolls are %j', (reading, chance, grade, rolls) => {
  expect(rollsGraded(grade, chance, reading)).toEqual(rolls);
});

test.each([
  [65, undefined, 65],
  [65, -20, 45],
  [90, 30, 120],
  [10, -30, 0],
])('skill %i with modifier %s is a chance of %i', (skill, modifier, chance) => {
  expect(chanceOf(skill, modifier)).toBe(chance);
});
