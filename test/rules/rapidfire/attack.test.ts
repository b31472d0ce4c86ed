import { expect, test } from 'vitest';
import { isDownAndDying, readRapidfireAttack } from '../../../src/rules/index.js';

const GREATSWORD = { stat: 1, skill: 2, modifier: 0, difficulty: 6, damage: 3, armour: 2 };

test("the designer's example", () => {
  const result = readRapidfireAttack([5], GREATSWORD);
  expect(result).toMatchObject({ die: 5, total: 8, lead: 2, success: true, through: 3 });
  expect(isDownAndDying(3 - result.through)).toBe(true);
});

test.each([
  ["a tie does the weapon's number", [3], { armour: 0 }, 3],
  ['a miss does nothing, however big the weapon', [2], { damage: 9 }, 0],
  ['armour cannot take damage below 0', [4], { armour: 9 }, 0],
  ['a weapon number of 0 does the lead', [6], { damage: 0, armour: 0 }, 3],
  ['a weapon number may be negative', [6], { damage: -1, armour: 0 }, 2],
  ["a knack's better die sets the lead", [1, 6], {}, 4],
])('%s', (_, dice, changes, through) => {
  expect(readRapidfireAttack(dice, { ...GREATSWORD, ...changes }).through).toBe(through);
});

test('down and dying begins at 0 health', () => {
  expect([1, 0, -1].map(isDownAndDying)).toEqual([false, true, true]);
});
