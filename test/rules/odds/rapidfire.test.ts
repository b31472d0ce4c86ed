import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isDownAndDying,
  rapidfireOdds,
  readRapidfireAttack,
  throwRapidfireDice,
} from '../../../src/rules/index.js';
import { chancesFrom, chancesIn, everySequence, ratio, written } from './enumerate.js';

const greatsword = { stat: 1, skill: 2, modifier: 0, difficulty: 6, damage: 3, armour: 2 };

test("the designer's greatsword drops its target on a 5 or a 6", () => {
  const { hit, drop } = rapidfireOdds(greatsword, false, 3);
  expect([hit, drop].map(written)).toEqual(['2/3', '1/3']);
});

test('a knack gives two tries at that', () => {
  const { hit, drop } = rapidfireOdds(greatsword, true, 3);
  expect([hit, drop].map(written)).toEqual(['8/9', '5/9']);
});

test('there is no chance to drop without a health', () => {
  expect(rapidfireOdds(greatsword, false, undefined).drop).toBeUndefined();
});

test('agrees with the resolver over every sequence of dice', () => {
  const within = (min, max) => fc.integer({ min, max });
  const attacks = fc.record({
    stat: within(-2, 2),
    skill: within(0, 6),
    modifier: within(-3, 3),
    difficulty: within(0, 12),
    damage: within(0, 5),
    armour: within(0, 5),
  });
  fc.assert(
    fc.property(attacks, fc.boolean(), within(0, 8), (attack, knack, health) => {
      const play = (roller) => readRapidfireAttack(throwRapidfireDice(knack, roller), attack);
      const results = Array.from(everySequence(play), ({ result }) => result);
      const share = (holds) => ratio(results.filter(holds).length, results.length);

      const { hit, damage, drop } = rapidfireOdds(attack, knack, health);
      expect(written(hit)).toBe(share(({ success }) => success));
      expect(chancesIn(damage)).toEqual(chancesFrom(results.map(({ through }) => [through, 1n])));
      expect(written(drop)).toBe(share(({ through }) => isDownAndDying(health - through)));
    }),
  );
});
