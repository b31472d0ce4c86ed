import { expect, test } from 'vitest';
import { UNHURT, effectsOf, hitPointsLeft, isDying, isOut } from '../../../src/rules/index.js';
import { HUMAN, after, kindsOf } from './patient.js';

test.each([
  ['12', 3, [], 'fights'],
  ['13', 2, ['unconscious'], 'out'],
  ['14', 1, ['unconscious'], 'out'],
  ['15', 0, ['dead'], 'out'],
  ['4 head, 4 abdomen, 5 chest, 4 left-leg', -2, ['dead'], 'out'],
  ['4 left-leg', 11, [], 'fights'],
  ['5 left-leg', 10, ['leg-useless'], 'fights'],
  ['2 right-arm, 2 right-arm', 11, ['arm-useless'], 'fights'],
  ['5 abdomen', 10, ['abdomen-ruined'], 'fights, dying'],
  ['5 chest', 10, [], 'fights'],
  ['6 chest', 9, ['chest-ruined'], 'out, dying'],
  ['5 head', 10, ['head-ruined'], 'out, dying'],
  ['8 right-arm', 7, ['arm-useless'], 'fights'],
  ['9 right-arm', 7, ['shock', 'arm-useless'], 'out'],
  ['10 right-arm', 7, ['shock', 'severed'], 'out'],
  ['40 left-leg', 5, ['shock', 'severed'], 'out'],
  ['5 right-arm, 5 right-arm', 5, ['arm-useless'], 'fights'],
  ['10 head', 5, ['head-ruined'], 'out, dying'],
  ['6 head, 6 head', 3, ['head-ruined'], 'out, dying'],
])('blows of %s leave %i of 15 hit points and %j: %s', (blows, left, kinds, state) => {
  const wounds = after(blows);
  const effects = effectsOf(HUMAN, wounds);
  expect(hitPointsLeft(HUMAN, wounds)).toBe(left);
  expect(kindsOf(wounds)).toEqual(kinds);
  expect(`${isOut(effects) ? 'out' : 'fights'}${isDying(effects) ? ', dying' : ''}`).toBe(state);
});

test.each([
  ['head', 11],
  ['abdomen', 11],
  ['chest', 12],
])('one blow to the %s kills from %i points, with hit points to spare', (location, damage) => {
  expect(kindsOf(after(`${damage - 1} ${location}`))).not.toContain('dead');
  expect(kindsOf(after(`${damage} ${location}`))).toContain('dead');
});

test('damage comes off the location and the total, or the total alone', () => {
  const wounds = after('3 head, 2');
  const left = [undefined, 'head', 'chest'].map((where) => hitPointsLeft(HUMAN, wounds, where));
  expect(left).toEqual([10, 2, 6]);
});

test('a blow of 0 leaves no mark', () => {
  expect(after('0 head')).toEqual(UNHURT);
});

const DRAGON = {
  body: 'dragon',
  hitPoints: 30,
  locations: {
    tail: 9,
    'right-hind-leg': 10,
    'left-hind-leg': 10,
    hindquarters: 11,
    forequarters: 11,
    'right-wing': 9,
    'left-wing': 9,
    'right-foreleg': 10,
    'left-foreleg': 10,
    head: 10,
  },
};

test.each([
  [9, 'tail', 'arm-useless'],
  [9, 'left-wing', 'arm-useless'],
  [10, 'right-foreleg', 'leg-useless'],
  [11, 'hindquarters', 'abdomen-ruined'],
  [11, 'forequarters', 'chest-ruined'],
  [15, 'left-wing', 'severed'],
])("%i points to a dragon's %s: %s", (damage, location, kind) => {
  expect(effectsOf(DRAGON, after(`${damage} ${location}`, DRAGON))).toEqual([{ kind, location }]);
});

test('a creature of 2 hit points is conscious until it is hurt', () => {
  const tiny = { ...HUMAN, hitPoints: 2 };
  expect([kindsOf(UNHURT, tiny), kindsOf(after('1', tiny), tiny)]).toEqual([[], ['unconscious']]);
});

test('someone with no locations has none to be ruined', () => {
  expect(effectsOf({ body: 'humanoid', hitPoints: 5, locations: {} }, UNHURT)).toEqual([]);
});
