import { expect, test } from 'vitest';
import { UNHURT, heal, hitPointsLeft, revive } from '../../../src/rules/index.js';
import { HUMAN, after, kindsOf } from './patient.js';

test.each([
  ['4 head', 3, 'head', 1, { head: 1 }],
  ['4 head, 2 chest', 9, 'head', 2, { chest: 2 }],
  ['4 head', 3, 'chest', 4, { head: 4 }],
  ['9 right-arm', 9, 'right-arm', 0, {}],
  ['4 head, 2 chest', 2, undefined, 4, { head: 2, chest: 2 }],
  ['4 chest, 4 right-arm', 1, undefined, 7, { chest: 4, 'right-arm': 3 }],
  ['5 left-leg, 5 head', 1, undefined, 9, { 'left-leg': 5, head: 4 }],
  ['5 abdomen, 5 head', 2, undefined, 8, { abdomen: 4, head: 4 }],
  ['2 head, 5', 4, undefined, 3, {}],
  ['4 head, 2 chest, 1', 99, undefined, 0, {}],
])('after %s, healing %i (%s) leaves %i damage: %j', (blows, amount, where, total, locations) => {
  expect(heal(HUMAN, after(blows), amount, where)).toEqual({ ...UNHURT, total, locations });
});

test.each([
  ['13', 1, []],
  ['6 head', 1, ['head-ruined']],
  ['6 head', 2, []],
  ['9 right-arm', 5, ['shock', 'arm-useless']],
  ['9 right-arm', 6, []],
  ['10 right-arm', 99, ['severed']],
  ['15', 99, ['dead']],
  ['11 head', 99, ['dead']],
])('after %s, healing %i leaves %j', (blows, amount, kinds) => {
  expect(kindsOf(heal(HUMAN, after(blows), amount))).toEqual(kinds);
});

test.each([
  ['20', 1, ['unconscious']],
  ['11 head', 4, ['head-ruined']],
])('killed by %s and revived: %i hit points, %j', (blows, left, kinds) => {
  const wounds = revive(HUMAN, after(blows));
  expect([hitPointsLeft(HUMAN, wounds), kindsOf(wounds)]).toEqual([left, kinds]);
});
