import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES, parseDice, resolveAttack } from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';

const arm = (type, range, damage) => ({ type, range, damage: damage && parseDice(damage) });
const ARMS = {
  unknown: arm('impale', 'melee'),
  spear: arm('impale', 'melee', '1d6+1'),
  sword: arm('slash', 'melee', '1d8+1'),
  maul: arm('crush', 'melee', '2d8'),
  kick: arm('crush', 'natural', '1d6'),
  horn: arm('impale', 'natural', '1d6'),
  javelin: arm('impale', 'thrown', '1d10'),
  bow: arm('impale', 'missile', '1d6+1'),
};

function attack(weapon, script, options = {}) {
  const { chance = 60, roll, bonus, body = 'humanoid', armour = 0, guard, rules } = options;
  return resolveAttack(
    { chance, roll, arms: { ...ARMS[weapon], bonus: bonus && parseDice(bonus) } },
    { body, guard, armourAt: (location) => armour[location] ?? armour },
    { ...DEFAULT_RULES, ...rules },
    scripted(script),
  );
}

describe("the author's examples", () => {
  test.each([
    [39, 33, 'critical', 'right-arm', 13],
    [39, 19, 'success', 'head', 19],
    [39, 20, 'special', 'abdomen', 10],
    [39, 7, 'special', 'left-leg', 7],
    [65, 34, 'success', 'right-arm', 14],
    [65, 44, 'critical', 'right-leg', 4],
    [65, 1, 'special', 'right-leg', 1],
    [65, 27, 'success', 'left-leg', 7],
    [65, 37, 'success', 'left-arm', 17],
  ])('skill %i, roll %i: %s, %s (%i)', (chance, roll, grade, location, d20) => {
    expect(attack('unknown', `d100:${roll}`, { chance })).toMatchObject({
      roll: { grade },
      hit: { location, d20, separateDie: false, damage: undefined },
      fumbles: [],
    });
  });

  test.each([
    [39, 'd100:70', 'failure', []],
    [39, 'd100:55 d100:30', 'fumble', [{ effect: 'fall' }]],
    [65, 'd100:66 d100:30', 'fumble', [{ effect: 'fall' }]],
    [65, 'd100:100 d100:30', 'fumble', [{ effect: 'fall' }]],
  ])('skill %i, [%s]: %s', (chance, script, grade, fumbles) => {
    const result = attack('spear', script, { chance });
    expect(result).toMatchObject({ roll: { grade }, hit: undefined, fumbles });
  });
});

test('a typed roll replaces the d100 and nothing else', () => {
  const { hit } = attack('spear', 'd6:4 d4:2', { chance: 39, roll: 20, bonus: '1d4', armour: 2 });
  expect(hit).toMatchObject({ special: 'impale', lodging: 'stuck', damage: { through: 12 } });
  expect(hit.damage.terms).toMatchObject([
    { source: 'weapon', total: 5 },
    { source: 'impale', total: 7 },
    { source: 'bonus', total: 2 },
  ]);
});

test.each([
  ['d100:33 d20:19', { rules: { location: 'd20-on-critical' } }, 'head'],
  ['d100:34 d20:12', { rules: { reading: 'classic' } }, 'chest'],
  ['d100:34', { body: 'dragon' }, 'left-wing'],
])('[%s] with %j lands on the %s', (script, options, location) => {
  expect(attack('unknown', script, options).hit.location).toBe(location);
});

test.each([
  ['sword', 'hit-ally'],
  ['bow', 'break-weapon'],
  ['javelin', 'break-weapon'],
  ['kick', 'strain'],
])('a %s fumbles on its own table, where 83 is %s', (weapon, effect) => {
  expect(attack(weapon, 'd100:77 d100:83').fumbles).toMatchObject([{ effect }]);
});

test.each([
  ['comes off a hit', 'd100:34 d8:5', { armour: 2 }, 6, 4],
  ['comes off a special', 'd100:30 d8:5 d8:1', { armour: 2 }, 8, 6],
  ['is that of the location', 'd100:19 d8:5', { armour: { head: 5, chest: 1 } }, 6, 1],
  ['cannot take a blow below 0', 'd100:34 d8:1', { armour: 6 }, 2, 0],
  ['is ignored by a critical', 'd100:33 d8:5', { armour: 6 }, 6, 6],
  ['meets nothing if the bonus cancels the blow', 'd100:33 d8:1 d4:4', { bonus: '-1d4' }, 0, 0],
])('armour %s', (_, script, options, rolled, through) => {
  expect(attack('sword', script, options).hit.damage).toMatchObject({ rolled, through });
});

test.each([
  ['spear', 'd100:20 d6:1', { armour: 8 }, 'stuck'],
  ['spear', 'd100:20 d6:1', { armour: 9 }, undefined],
  ['unknown', 'd100:20', { armour: 9 }, 'stuck'],
  ['spear', 'd100:21 d6:1', {}, undefined],
  ['spear', 'd100:22 d6:1', {}, undefined],
  ['spear', 'd100:22 d6:1', { rules: { criticalDamage: 'special' }, armour: 20 }, 'stuck'],
  ['spear', 'd100:22', { rules: { criticalDamage: 'maximum' } }, undefined],
  ['sword', 'd100:20 d8:1 d8:1', {}, undefined],
  ['maul', 'd100:20 d8:1 d8:1', {}, undefined],
  ['horn', 'd100:20 d6:1', {}, undefined],
  ['bow', 'd100:20 d6:1', {}, 'embedded'],
  ['javelin', 'd100:20 d10:1', {}, 'embedded'],
])('lodging of a %s with [%s] and %j: %s', (weapon, script, options, lodging) => {
  expect(attack(weapon, script, options).hit.lodging).toBe(lodging);
});

describe('parries, at 50% over 2 points of armour', () => {
  test.each([
    ['a shield stops a light blow', 'shield', 8, 'sword', 'd100:34 d100:47 d8:5', [6, 0, 0]],
    ['armour meets the rest', 'shield', 8, 'maul', 'd100:34 d100:47 d8:7 d8:6', [8, 0, 3]],
    ['a special parry is no better', 'shield', 8, 'maul', 'd100:34 d100:40 d8:7 d8:6', [8, 0, 3]],
    ['nor is a critical one', 'shield', 8, 'maul', 'd100:34 d100:44 d8:7 d8:6', [8, 0, 3]],
    ['a failed parry stops nothing', 'weapon', 12, 'sword', 'd100:34 d100:51 d8:5', [0, 0, 4]],
    ['a weapon loses what it stops', 'weapon', 7, 'sword', 'd100:34 d100:47 d8:5', [6, 6, 0]],
    ['a weapon breaks at 0', 'weapon', 6, 'sword', 'd100:34 d100:47 d8:5', [6, 6, 0, true]],
    ['and stops no more', 'weapon', 3, 'sword', 'd100:34 d100:47 d8:8', [3, 3, 4, true]],
    ['impaling weapons do not wear', 'weapon', 3, 'spear', 'd100:34 d100:47 d6:6', [3, 0, 2]],
    ['natural weapons do not wear', 'weapon', 3, 'kick', 'd100:34 d100:47 d6:6', [3, 0, 1]],
    [
      'a critical doubles, then meets armour',
      'shield',
      8,
      'sword',
      'd100:33 d100:47 d8:6',
      [8, 0, 4],
    ],
    ['a doubled critical wears double', 'weapon', 20, 'sword', 'd100:33 d100:47 d8:6', [14, 14, 0]],
    ['an unparried critical is as ever', 'shield', 8, 'sword', 'd100:33 d100:51 d8:6', [0, 0, 7]],
  ])('%s', (_, kind, points, weapon, script, [parried, wear, through, broke = false]) => {
    const { hit } = attack(weapon, script, { armour: 2, guard: { kind, points, chance: 50 } });
    expect(hit.damage).toMatchObject({ parried, wear, through, broke });
  });

  const guard = { kind: 'shield', points: 12, chance: 50 };

  test('a fumbled parry rolls on the parry table', () => {
    const { hit, fumbles } = attack('sword', 'd100:34 d100:55 d100:83 d8:5', { guard });
    expect(hit.guard).toMatchObject({ outcome: 'failed', fumbles: [{ effect: 'open-to-hit' }] });
    expect([hit.damage.through, fumbles]).toEqual([6, []]);
  });

  test("a parry uses the table's reading", () => {
    const rules = { reading: 'classic' };
    const { hit } = attack('unknown', 'd100:34 d20:1 d100:55', { guard, rules });
    expect(hit.guard.roll.grade).toBe('failure');
  });

  test('an impale that the shield stops does not stick', () => {
    expect(attack('spear', 'd100:20 d100:47 d6:4', { guard }).hit.lodging).toBeUndefined();
  });

  test('a miss rolls no guard', () => {
    expect(attack('sword', 'd100:70', { guard }).hit).toBeUndefined();
  });
});

describe('dodges, at 50%', () => {
  const guard = { kind: 'dodge', chance: 50 };
  const ROLL = { critical: 33, special: 30, success: 34, failure: 58, fumble: 77 };

  test.each([
    ['success', ['critical', 'special', 'success']],
    ['special', ['critical', 'special']],
    ['critical', ['critical']],
  ])('a %s is avoided by %j, and no dodge has a fumble table', (grade, enough) => {
    const avoids = (dodge) =>
      attack('unknown', `d100:${ROLL[grade]} d100:${ROLL[dodge]}`, { guard }).hit.guard.outcome ===
      'dodged';
    expect(Object.keys(ROLL).filter(avoids)).toEqual(enough);
  });

  test('a dodged impale rolls no damage and does not stick', () => {
    const { hit } = attack('spear', 'd100:30 d100:30', { guard });
    expect(hit).toMatchObject({ damage: undefined, lodging: undefined });
  });

  test('a dodge that falls short of a critical does not double it', () => {
    const { hit } = attack('sword', 'd100:33 d100:34 d8:5', { guard, armour: 4 });
    expect(hit.damage.through).toBe(6);
  });

  test('with slash-crush off, a special does plain damage but still beats a plain dodge', () => {
    const { hit } = attack('sword', 'd100:30 d100:34 d8:5', {
      guard,
      rules: { slashCrush: 'off' },
    });
    expect(hit).toMatchObject({ special: undefined, damage: { through: 6 } });
  });
});

test.each([
  ['bow', 'dodge', 'd6:3'],
  ['bow', 'shield', 'd6:3'],
  ['javelin', 'dodge', 'd10:4'],
  ['javelin', 'weapon', 'd10:4'],
])('a %s is not met by a %s', (weapon, kind, dice) => {
  const { hit } = attack(weapon, `d100:34 ${dice}`, { guard: { kind, chance: 90, points: 12 } });
  expect(hit).toMatchObject({ guard: undefined, damage: { through: 4 } });
});
