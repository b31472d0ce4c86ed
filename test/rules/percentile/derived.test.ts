import { expect, test } from 'vitest';
import {
  damageBonus,
  dexStrikeRank,
  formatDice,
  hitPoints,
  locationAt,
  locationHitPoints,
  sizStrikeRank,
} from '../../../src/rules/index.js';
import { span } from './oracle.js';

const valuesOver = (from, to, derive) => [...new Set(span(from, to).map(derive))];

test.each([
  [2, 12, '-1d4'],
  [13, 24, undefined],
  [25, 32, '1d4'],
  [33, 40, '1d6'],
  [41, 56, '2d6'],
  [57, 72, '3d6'],
  [73, 88, '4d6'],
])('STR + SIZ from %i to %i gives a bonus of %s', (from, to, expected) => {
  const bonusAt = (sum) => {
    const bonus = damageBonus(sum - 1, 1);
    return bonus && formatDice(bonus);
  };
  expect(valuesOver(from, to, bonusAt)).toEqual([expected]);
});

test.each([
  [1, 4, -2],
  [5, 8, -1],
  [9, 12, 0],
  [13, 16, 1],
  [17, 20, 2],
  [21, 24, 3],
])('SIZ %i to %i adds %i hit points', (from, to, added) => {
  expect(valuesOver(from, to, (siz) => hitPoints(10, siz, 10))).toEqual([10 + added]);
});

test.each([
  [1, 4, -1],
  [5, 16, 0],
  [17, 20, 1],
  [21, 24, 2],
])('POW %i to %i adds %i hit points', (from, to, added) => {
  expect(valuesOver(from, to, (pow) => hitPoints(10, 10, pow))).toEqual([10 + added]);
});

test('hit points are at least 3', () => {
  expect([3, 6, 7].map((con) => hitPoints(con, 1, 1))).toEqual([3, 3, 4]);
});

test.each([
  [1, 6, [2, 3, 1]],
  [7, 9, [3, 4, 2]],
  [10, 12, [4, 5, 3]],
  [13, 15, [5, 6, 4]],
  [16, 18, [6, 7, 5]],
])('%i to %i hit points give a leg, chest and arm %j', (from, to, points) => {
  const found = [1, 12, 13].flatMap((d20) =>
    valuesOver(from, to, (total) => locationHitPoints(total, locationAt('humanoid', d20))),
  );
  expect(found).toEqual(points);
});

test.each([
  [19, 40, 0],
  [16, 18, 1],
  [13, 15, 2],
  [9, 12, 3],
  [6, 8, 4],
  [1, 5, 5],
])('DEX %i to %i is strike rank %i', (from, to, rank) => {
  expect(valuesOver(from, to, dexStrikeRank)).toEqual([rank]);
});

test.each([
  [22, 40, 0],
  [15, 21, 1],
  [7, 14, 2],
  [1, 6, 3],
])('SIZ %i to %i is strike rank %i', (from, to, rank) => {
  expect(valuesOver(from, to, sizStrikeRank)).toEqual([rank]);
});
