import { expect, test } from 'vitest';
import { rollImprovement } from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';

test.each([
  [60, 9, 40],
  [60, 12, 40],
  [60, 13, 43],
  [60, 18, 58],
  [60, 8, 37],
  [60, 3, 22],
  [60, undefined, 40],
  [110, 18, 8],
  [120, 10, 5],
  [0, 18, 95],
])('rq2: skill %i with INT %s gains 5 on rolls up to %i', (skill, int, highest) => {
  const gainOn = (roll) => rollImprovement(skill, int, 'rq2', scripted(`d100:${roll}`)).gain;
  expect([gainOn(highest), gainOn(highest + 1)]).toEqual([5, 0]);
});

test.each([
  [60, 12, 55],
  [60, 13, 54],
  [60, undefined, 61],
  [105, 12, 100],
])('brp: skill %i with INT %s gains 1d6 on rolls from %i', (skill, int, lowest) => {
  const gainOn = (script) => rollImprovement(skill, int, 'brp', scripted(script)).gain;
  expect([gainOn(`d100:${lowest} d6:4`), gainOn(`d100:${lowest - 1}`)]).toEqual([4, 0]);
});
