import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  attackOdds,
  BODIES,
  BODY_NAMES,
  DEFAULT_RULES,
  effectsOf,
  isOut,
  locationHitPoints,
  parseDice,
  resolveAttack,
  STOCK_WEAPONS,
  TooComplexError,
  UNHURT,
  wound,
} from '../../../src/rules/index.js';
import { chancesFrom, chancesIn, everySequence, ratio, written } from './enumerate.js';

// A fumble table changes no damage, and can ask for ten more d100s.
vi.mock('../../../src/rules/percentile/fumbles.js', async (original) => ({
  ...(await original()),
  rollFumbles: () => [],
}));

function arms(type, damage, bonus, range = 'melee') {
  return { type, range, damage: damage && parseDice(damage), bonus: bonus && parseDice(bonus) };
}

function target({ body = 'humanoid', hitPoints = 9, armour = [0], guard, hurt = {} } = {}) {
  const ids = BODIES[body].map(({ id }) => id);
  const locations = Object.fromEntries(
    BODIES[body].map((location) => [location.id, locationHitPoints(hitPoints, location)]),
  );
  const physique = { body, hitPoints, locations };
  const wounds = Object.entries(hurt).reduce(
    (before, [location, damage]) => wound(physique, before, damage, location),
    UNHURT,
  );
  const armourAt = (location) => armour[ids.indexOf(location) % armour.length];
  return { body, armourAt, guard, vitals: { physique, wounds } };
}

const dodge = (chance) => ({ kind: 'dodge', chance });
const shield = (chance, points) => ({ kind: 'shield', chance, points });
const weapon = (chance, points) => ({ kind: 'weapon', chance, points });

/** Every sequence of dice in these tests has a whole share of this. */
const WHOLE = 100 * 20 * 100 * 12 ** 4;

/** What the resolver makes of every sequence of dice, with like results merged. */
function resolveAll(attack, defender, rules) {
  const merged = new Map();
  const sequences = everySequence((roller) => resolveAttack(attack, defender, rules, roller).hit);
  for (const { result: hit, oneIn } of sequences) {
    const [location, through, guarded] = [hit?.location, hit?.damage?.through ?? 0, !!hit?.guard];
    const key = `${location} ${through} ${guarded}`;
    if (!merged.has(key)) merged.set(key, { location, through, guarded, weight: 0 });
    merged.get(key).weight += WHOLE / oneIn;
  }
  return [...merged.values()];
}

/** Plays the attacks in turn, down every path. */
function playAll(attacks, defender, rules) {
  const { physique, wounds } = defender.vitals;
  let paths = [{ wounds, guard: defender.guard, damage: 0, weight: 1n }];
  for (const attack of attacks) {
    const guards = [...new Set(paths.map(({ guard }) => guard))];
    const blows = new Map(
      guards.map((guard) => [guard, resolveAll(attack, { ...defender, guard }, rules)]),
    );
    paths = paths.flatMap((path) =>
      blows.get(path.guard).map(({ location, through, guarded, weight }) => ({
        wounds: wound(physique, path.wounds, through, location),
        guard: guarded ? undefined : path.guard,
        damage: path.damage + through,
        weight: path.weight * BigInt(weight),
      })),
    );
  }
  return paths;
}

const weigh = (items) => items.reduce((sum, { weight }) => sum + weight, 0n);

describe('attackOdds agrees with the resolver over every sequence of dice', () => {
  const spear = arms('impale', '1d3+1', '1d2');
  const axe = arms('slash', '1d3+1');
  const mace = arms('crush', '1d4', '1d2');

  test.each([
    ['a spear', [65], arms('impale', '1d6+1', '1d4'), { hitPoints: 12, armour: [2] }, {}],
    ['a spear on a shield', [65], spear, { guard: shield(50, 2), armour: [1, 0, 3] }, {}],
    ['an axe on a weapon', [80], axe, { guard: weapon(40, 3), body: 'centaur' }, {}],
    ['a mace on a dodge', [70], mace, { guard: dodge(60), hurt: { head: 1, chest: 2 } }, {}],
    ['a weak arm', [50], arms('crush', '1d3', '-1d4', 'natural'), { hitPoints: 3 }, {}],
    ['no chance', [0], spear, { guard: dodge(0), hitPoints: 5 }, {}],
    ['unknown damage', [50], arms('impale'), { guard: shield(50, 8) }, {}],
    ['a target already out', [50], axe, { hurt: { head: 3 } }, {}],
    ['kept and multiplied dice', [50], arms('slash', '2d3kh1*2'), { body: 'bird' }, {}],
    [
      'a javelin, which no guard meets',
      [60],
      arms('impale', '1d4', '1d4', 'thrown'),
      { guard: shield(90, 16), body: 'four-legged' },
      { impaleDamage: 'twice', location: 'd20-on-critical-or-automatic' },
    ],
    [
      'a sling',
      [120],
      arms('crush', '1d6', '1d4', 'missile'),
      { body: 'snake', armour: [2] },
      { reading: 'macy-fives', criticalDamage: 'maximum' },
    ],
    [
      'special criticals on a shield',
      [45],
      axe,
      { guard: shield(55, 4), body: 'winged-humanoid', armour: [1] },
      { criticalDamage: 'special', location: 'd20-on-critical' },
    ],
    [
      'the classic reading on a dodge',
      [40],
      arms('impale', '1d2+2'),
      { guard: dodge(70), body: 'dragon', armour: [0, 1] },
      { reading: 'classic' },
    ],
    [
      'no slashes',
      [75],
      axe,
      { body: 'winged-four-legged', hurt: { 'left-wing': 3 } },
      { slashCrush: 'off', location: 'd20-always' },
    ],
    ['a split', [60, 50], arms('impale', '1d6+1', '1d4'), { hitPoints: 16, armour: [1, 3] }, {}],
    ['a split on a shield', [50, 70], spear, { guard: shield(60, 3), hurt: { chest: 1 } }, {}],
    ['a split on a dodge', [55, 55], mace, { guard: dodge(50), hitPoints: 12 }, {}],
    [
      'a split on a wounded dragon with a weapon',
      [90, 50],
      axe,
      { guard: weapon(45, 2), body: 'dragon', hitPoints: 14, hurt: { tail: 4, head: 1 } },
      { location: 'd20-on-critical', criticalDamage: 'special' },
    ],
    [
      'a split of arrows',
      [50, 50],
      arms('impale', '1d6+1', undefined, 'missile'),
      { guard: dodge(80), hitPoints: 21 },
      { reading: 'classic' },
    ],
  ])('%s', (_, chances, wielded, foe, settings) => {
    const attacks = chances.map((chance) => ({ chance, arms: wielded }));
    const defender = target(foe);
    const rules = { ...DEFAULT_RULES, ...settings };
    const paths = playAll(attacks, defender, rules);
    const out = paths.filter(({ wounds }) => isOut(effectsOf(defender.vitals.physique, wounds)));

    const { damage, drop } = attackOdds(attacks, defender, rules);
    expect(weigh(paths)).toBe(BigInt(WHOLE) ** BigInt(attacks.length));
    expect(weigh(damage.outcomes)).toBe(damage.total);
    expect(chancesIn(damage)).toEqual(chancesFrom(paths.map((path) => [path.damage, path.weight])));
    expect(written(drop)).toBe(ratio(weigh(out), weigh(paths)));
  });
});

describe('attackOdds', () => {
  const attack = { chance: 50, arms: arms('plain', '3') };

  test('gives no chance to drop a target without vitals', () => {
    const defender = { body: 'humanoid', armourAt: () => 1 };
    const { damage, drop } = attackOdds([attack], defender, DEFAULT_RULES);
    expect(chancesIn(damage)).toEqual([
      [0, '1/2'],
      [2, '23/50'],
      [3, '1/25'],
    ]);
    expect(drop).toBeUndefined();
  });

  test('takes a roll that is already thrown as given', () => {
    const toTheHead = { ...attack, roll: 19 };
    const defender = target({ guard: dodge(40) });
    expect(written(attackOdds([toTheHead], defender, DEFAULT_RULES).drop)).toBe('3/5');
  });

  test.each([0, 3])('refuses an attack in %i parts', (length) => {
    const attacks = Array.from({ length }, () => attack);
    expect(() => attackOdds(attacks, target(), DEFAULT_RULES)).toThrow(RangeError);
  });

  test.each(STOCK_WEAPONS.filter(({ damage }) => damage))(
    'can count a split with a $name in the hardest case',
    ({ type, damage, range }) => {
      const part = { chance: 70, arms: arms(type, damage, '3d6', range) };
      const dragon = target({ body: 'dragon', hitPoints: 60, guard: weapon(60, 1) });
      const rules = { ...DEFAULT_RULES, location: 'd20-always', criticalDamage: 'special' };
      const odds = attackOdds([part, part], dragon, { ...rules, impaleDamage: 'twice' });
      expect(weigh(odds.damage.outcomes)).toBe(odds.damage.total);
    },
  );

  test.each(['50d100', '10d100', 'd100*d100'])('refuses a slashing weapon of %s', (damage) => {
    const huge = { chance: 70, arms: arms('slash', damage) };
    expect(() => attackOdds([huge], target(), DEFAULT_RULES)).toThrow(TooComplexError);
  });

  test('may rely on heavier blows never keeping a target in the fight', () => {
    const blow = fc.record({ d20: fc.nat(19), damage: fc.nat(12), extra: fc.nat(6) });
    const blows = fc.array(blow, { minLength: 2, maxLength: 2 });
    const hitPoints = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(fc.constantFrom(...BODY_NAMES), hitPoints, blows, (body, hitPoints, blows) => {
        const { physique } = target({ body, hitPoints }).vitals;
        const at = (d20) => BODIES[body].find(({ to }) => d20 < to).id;
        const outAfter = (size) => {
          const strike = (wounds, each) => wound(physique, wounds, size(each), at(each.d20));
          return isOut(effectsOf(physique, blows.reduce(strike, UNHURT)));
        };
        fc.pre(outAfter(({ damage }) => damage));
        expect(outAfter(({ damage, extra }) => damage + extra)).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});
