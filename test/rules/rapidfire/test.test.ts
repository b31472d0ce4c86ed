import { expect, test } from 'vitest';
import {
  RAPIDFIRE_RANGES,
  RAPIDFIRE_STATS,
  readRapidfire,
  rollInitiative,
  throwRapidfireDice,
} from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';

test.each([
  ['a win', 'd6:5', {}, 8, 2, true],
  ['a tie', 'd6:3', {}, 6, 0, true],
  ['one short', 'd6:2', {}, 5, -1, false],
  ['points spent', 'd6:2', { modifier: 2 }, 7, 1, true],
  ['a penalty', 'd6:3', { modifier: -1 }, 5, -1, false],
  ['a 6 that is not enough', 'd6:6', { stat: -2, skill: 0 }, 4, -2, false],
  ['a 1 that is enough', 'd6:1', { stat: 2, skill: 6 }, 9, 3, true],
  ['a knack, better die first', 'd6:5 d6:1', { knack: true }, 8, 2, true],
  ['a knack, better die second', 'd6:1 d6:4', { knack: true }, 7, 1, true],
])('against difficulty 6, %s', (_, script, { knack = false, ...given }, total, lead, success) => {
  const dice = throwRapidfireDice(knack, scripted(script));
  const result = readRapidfire(dice, { stat: 1, skill: 2, modifier: 0, difficulty: 6, ...given });
  expect(result).toMatchObject({ dice, total, lead, success });
});

test.each([
  [2, 3, 9],
  [-2, 0, 2],
])('Mind %i and Awareness %i with a 4 act on %i', (mind, awareness, initiative) => {
  expect(rollInitiative(mind, awareness, scripted('d6:4'))).toBe(initiative);
});

test('three stats run from −2 to +2, and skills from 0 to 6', () => {
  expect(RAPIDFIRE_STATS).toEqual(['Body', 'Mind', 'Spirit']);
  expect(RAPIDFIRE_RANGES).toEqual({ stat: { min: -2, max: 2 }, skill: { min: 0, max: 6 } });
});
