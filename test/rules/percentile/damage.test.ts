import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES, damageTerms, parseDice, rollDice } from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';

function totalOf(grade, { type, range = 'melee', damage = '1d8+1', bonus }, rules, script) {
  const arms = { type, range, damage: parseDice(damage), bonus: bonus && parseDice(bonus) };
  const roller = scripted(script);
  return damageTerms(grade, arms, { ...DEFAULT_RULES, ...rules })
    .map(({ expression }) => rollDice(expression, roller).total)
    .reduce((sum, total) => sum + total);
}

describe('a 1d8+1 weapon with a 1d4 bonus', () => {
  const FORMULAS = {
    'W + B': ['d8:3 d4:2', 4 + 2],
    'W + max W + B': ['d8:3 d4:2', 4 + 9 + 2],
    'W + W + B': ['d8:3 d8:6 d4:2', 4 + 7 + 2],
    'W + B + max B': ['d8:3 d4:2', 4 + 2 + 4],
    'max W + B': ['d4:2', 9 + 2],
  };
  const twice = { impaleDamage: 'twice' };
  const off = { slashCrush: 'off' };
  const special = { criticalDamage: 'special' };
  const maximum = { criticalDamage: 'maximum' };

  test.each([
    ...['impale', 'slash', 'crush', 'plain'].flatMap((type) => [
      ['success', type, {}, 'W + B'],
      ['success', type, { ...twice, ...maximum }, 'W + B'],
      ['success', type, special, 'W + B'],
      ['critical', type, {}, 'W + B'],
      ['critical', type, maximum, 'max W + B'],
    ]),
    ['special', 'plain', {}, 'W + B'],
    ['special', 'impale', {}, 'W + max W + B'],
    ['special', 'impale', off, 'W + max W + B'],
    ['special', 'impale', maximum, 'W + max W + B'],
    ['special', 'impale', twice, 'W + W + B'],
    ['special', 'slash', {}, 'W + W + B'],
    ['special', 'slash', off, 'W + B'],
    ['special', 'crush', {}, 'W + B + max B'],
    ['special', 'crush', off, 'W + B'],
    ['critical', 'impale', special, 'W + max W + B'],
    ['critical', 'impale', { ...special, ...twice }, 'W + W + B'],
    ['critical', 'slash', special, 'W + W + B'],
    ['critical', 'slash', { ...special, ...off }, 'W + B'],
    ['critical', 'crush', special, 'W + B + max B'],
    ['critical', 'plain', special, 'W + B'],
  ])('%s, %s, %j: %s', (grade, type, rules, formula) => {
    const [script, total] = FORMULAS[formula];
    expect(totalOf(grade, { type, bonus: '1d4' }, rules, script)).toBe(total);
  });
});

test.each([
  [{ type: 'crush' }, 'd8:3', 4],
  [{ type: 'crush', bonus: '-1d4' }, 'd8:3 d4:2', 4 - 2],
  [{ type: 'crush', bonus: '2d6' }, 'd8:3 d6:1 d6:2', 4 + 3 + 12],
  [{ type: 'crush', range: 'natural', bonus: '1d4' }, 'd8:3 d4:1', 4 + 1 + 4],
  [{ type: 'crush', range: 'thrown', bonus: '1d6' }, 'd8:3 d6:3', 4 + 2 + 3],
  [{ type: 'crush', range: 'missile', bonus: '1d6' }, 'd8:3', 4],
  [{ type: 'impale', range: 'missile', bonus: '-1d4' }, 'd8:3', 4 + 9],
  [{ type: 'impale', damage: '1d8-1d4' }, 'd8:5 d4:2', 3 + 7],
])('a special with %j and [%s] does %i', (arms, script, total) => {
  expect(totalOf('special', arms, {}, script)).toBe(total);
});

test.each([
  ['1d4', [1, 1, 2, 2]],
  ['-1d4', [0, -1, -1, -2]],
])('a thrown weapon gets half of %s, rounded up', (bonus, halves) => {
  const arms = { type: 'plain', range: 'thrown', damage: '10', bonus };
  const added = [1, 2, 3, 4].map((face) => totalOf('success', arms, {}, `d4:${face}`) - 10);
  expect(added).toEqual(halves);
});
