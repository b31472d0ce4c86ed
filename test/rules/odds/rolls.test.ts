import { describe, expect, test } from 'vitest';
import {
  BODIES,
  BODY_NAMES,
  D100_FACES,
  DEFAULT_RULES,
  HOUSE_RULE_CHOICES,
  locationOdds,
  resolveAttack,
  rollsByGrade,
} from '../../../src/rules/index.js';
import { everySequence, ratio, written } from './enumerate.js';

describe('rollsByGrade', () => {
  test.each([
    [10, 'critical', 0],
    [11, 'critical', 1],
    [25, 'critical', 2],
    [91, 'critical', 8],
    [50, 'special', 14],
    [100, 'special', 18],
  ])('as the author counts, skill %i has, of grade %s, %i rolls', (skill, grade, count) => {
    expect(rollsByGrade(skill, 'macy')[grade]).toHaveLength(count);
  });

  test('99 is a fumble at skill 99, not a ninth critical', () => {
    const { critical, fumble } = rollsByGrade(99, 'macy');
    expect(critical).toEqual([11, 22, 33, 44, 55, 66, 77, 88]);
    expect(fumble).toEqual([99, 100]);
  });

  test.each(HOUSE_RULE_CHOICES.reading)('under %s every face has one grade', (reading) => {
    for (const chance of [0, 5, 50, 96, 500]) {
      const faces = Object.values(rollsByGrade(chance, reading)).flat();
      expect(faces.toSorted((a, b) => a - b)).toEqual(D100_FACES);
    }
  });
});

describe('locationOdds', () => {
  test('under the defaults no critical reaches the head or chest, at any skill', () => {
    for (let chance = 0; chance <= 120; chance += 1) {
      const reached = locationOdds(chance, 'humanoid', DEFAULT_RULES)
        .filter(({ ofCriticals }) => ofCriticals.numerator > 0n)
        .map(({ location }) => location);
      expect(reached).not.toContain('head');
      expect(reached).not.toContain('chest');
    }
  });

  test('with no criticals, every share of them is 0', () => {
    const shares = locationOdds(10, 'snake', DEFAULT_RULES).map((odds) => odds.ofCriticals);
    expect(shares.map(written)).toEqual(['0/1', '0/1', '0/1']);
  });

  const settings = [
    ...HOUSE_RULE_CHOICES.location.map((location) => ({ ...DEFAULT_RULES, location })),
    { ...DEFAULT_RULES, reading: 'classic' },
  ];

  test.each(BODY_NAMES)('agrees with the resolver for a %s', (body) => {
    const arms = { type: 'plain', range: 'melee' };
    const defender = { body, armourAt: () => 0 };
    for (const rules of settings) {
      const hits = D100_FACES.slice(0, 67).flatMap((roll) => [
        ...everySequence((roller) =>
          resolveAttack({ chance: 67, arms, roll }, defender, rules, roller),
        ),
      ]);
      const criticals = hits.filter(({ result }) => result.roll.grade === 'critical');
      const weigh = (some) => some.reduce((sum, { oneIn }) => sum + 20 / oneIn, 0);
      const share = (some, id) =>
        ratio(weigh(some.filter(({ result }) => result.hit.location === id)), weigh(some));

      const odds = locationOdds(67, body, rules);
      expect(odds.map((at) => [at.location, written(at.ofHits), written(at.ofCriticals)])).toEqual(
        BODIES[body].map(({ id }) => [id, share(hits, id), share(criticals, id)]),
      );
    }
  });
});
