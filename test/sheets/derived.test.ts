import { expect, test } from 'vitest';
import { formatDice } from '../../src/rules/index.js';
import {
  armourAt,
  damageBonusOf,
  hitPointsOf,
  physiqueOf,
  strikeRankOf,
} from '../../src/sheets/derived.js';
import { blankPercentile, blankRapidfire } from '../../src/sheets/sheet.js';

const sheet = (fields) => ({ ...blankPercentile('Sorala'), ...fields });

test.each([
  [{ characteristics: { CON: 13, SIZ: 17, POW: 17 } }, 16],
  [{ characteristics: { CON: 13 } }, 13],
  [{ characteristics: { CON: 13 }, hitPoints: 20 }, 20],
  [{ characteristics: { SIZ: 17 } }, undefined],
])('hit points of %j: %s', (fields, points) => {
  expect(hitPointsOf(sheet(fields))).toBe(points);
});

test('a blank sheet fights with 12 hit points', () => {
  expect(physiqueOf(sheet({}))).toEqual({
    body: 'humanoid',
    hitPoints: 12,
    locations: {
      'right-leg': 4,
      'left-leg': 4,
      abdomen: 4,
      chest: 5,
      'right-arm': 3,
      'left-arm': 3,
      head: 4,
    },
  });
});

test("locations are those of the sheet's body, and each can be overridden", () => {
  const locations = { head: { hitPoints: 9 }, chest: { hitPoints: 1 } };
  const snake = sheet({ body: 'snake', hitPoints: 16, locations });
  expect(physiqueOf(snake).locations).toEqual({ tail: 6, body: 7, head: 9 });
});

test.each([
  [5, 5],
  [undefined, 3],
])('a Rapidfire sheet with health %s has %i, and no locations', (health, hitPoints) => {
  const physique = physiqueOf({ ...blankRapidfire('Kit'), health });
  expect([physique.hitPoints, physique.locations]).toEqual([hitPoints, {}]);
});

test("a location's own armour, even 0, overrides the sheet's", () => {
  const worn = sheet({ armour: 3, locations: { head: { armour: 0 }, chest: { armour: 6 } } });
  expect(['head', 'chest', 'abdomen'].map((where) => armourAt(worn, where))).toEqual([0, 6, 3]);
});

test.each([
  [{ characteristics: { STR: 12, SIZ: 13 } }, '1d4'],
  [{ characteristics: { STR: 12, SIZ: 12 } }, undefined],
  [{ characteristics: { STR: 18 } }, undefined],
  [{ characteristics: { STR: 18, SIZ: 18 }, damageBonus: '-1d4' }, '-1d4'],
  [{ characteristics: { STR: 18, SIZ: 18 }, damageBonus: '0' }, undefined],
  [{ damageBonus: '+0' }, undefined],
])('damage bonus of %j: %s', (fields, notation) => {
  const bonus = damageBonusOf(sheet(fields));
  expect(bonus && formatDice(bonus)).toBe(notation);
});

test.each([
  [{ DEX: 16, SIZ: 15 }, { range: 'melee', strikeRank: 3 }, 1 + 1 + 3],
  [{ DEX: 16, SIZ: 15 }, { range: 'melee', strikeRank: 0 }, 1 + 1],
  [{ DEX: 16, SIZ: 15 }, { range: 'natural' }, 1 + 1 + 2],
  [{ DEX: 16, SIZ: 15 }, { range: 'missile', strikeRank: 3 }, 1],
  [{ DEX: 16, SIZ: 15 }, { range: 'thrown' }, 1],
  [{ DEX: 16, SIZ: 15 }, { range: 'melee', strikeRank: 3, totalStrikeRank: 0 }, 0],
  [{}, undefined, 3 + 2 + 2],
])('strike rank of %j with %j: %i', (characteristics, weapon, rank) => {
  expect(strikeRankOf(sheet({ characteristics }), weapon)).toBe(rank);
});
