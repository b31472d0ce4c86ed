import { expect, test } from 'vitest';
import { countDice } from '../../../src/rules/dice/expression.js';
import { parseDice } from '../../../src/rules/dice/parse.js';
import { rollDice } from '../../../src/rules/dice/roll.js';
import { secureRoller } from '../../../src/rules/dice/roller.js';
import { scripted } from '../../support/dice.js';

test.each([
  ['1d20 -5', 'd20:12', 7],
  ['+d20+5', 'd20:12', 17],
  ['1D4−2', 'd4:1', -1],
  ['d%', 'd100:100', 100],
  ['1d8-1d4', 'd8:2 d4:4', -2],
  ['4d6kh3', 'd6:2 d6:6 d6:2 d6:5', 13],
  ['3d20kh1', 'd20:9 d20:10 d20:2', 10],
  ['3d20kl2', 'd20:9 d20:10 d20:2', 11],
  ['2+1d6*3', 'd6:4', 14],
  ['(2+1d6)*3', 'd6:4', 18],
  ['10-3-2', '', 5],
  ['1d6/2*2', 'd6:5', 4],
  ['-1d6/2', 'd6:5', -3],
  ['-(1d6-1)', 'd6:1', 0],
  ['0/-1d4', 'd4:2', 0],
])('%s with [%s] totals %i', (text, script, total) => {
  expect(rollDice(parseDice(text), scripted(script)).total).toBe(total);
});

test('every face is reported by group, as it fell, dropped dice included', () => {
  const expression = parseDice('3d6kh1+2-1d4');
  const { faces } = rollDice(expression, scripted('d6:2 d6:6 d6:3 d4:1'));
  expect(faces).toEqual([[2, 6, 3], [1]]);
  expect(countDice(expression)).toBe(4);
});

test('999d100 rolls every die', () => {
  expect(rollDice(parseDice('999d100'), scripted('d100:7 '.repeat(999))).total).toBe(6993);
});

// The chance that a fair d6 misses a face in 1,000 throws is below 1 in 10^78.
test.each([
  [1, [1]],
  [6, [1, 2, 3, 4, 5, 6]],
])('a real d%i shows each of its faces and no other', (sides, faces) => {
  const seen = Array.from({ length: 1000 }, () => secureRoller(sides));
  expect(new Set(seen)).toEqual(new Set(faces));
});
