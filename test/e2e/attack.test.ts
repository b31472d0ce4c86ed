import { describe, expect, test } from 'vitest';
import { openTable } from '../support/table.js';

describe("the Conventions' examples, through discord.js", () => {
  test.each([
    [39, 33, 'Critical', 'Right arm (13)'],
    [39, 19, 'Hit', 'Head (19)'],
    [39, 20, 'Special', 'Abdomen (10)'],
    [39, 7, 'Special', 'Left leg (7)'],
    [39, 70, 'Miss', undefined],
    [39, 55, 'Fumble', undefined],
    [65, 34, 'Hit', 'Right arm (14)'],
    [65, 44, 'Critical', 'Right leg (4)'],
    [65, 66, 'Fumble', undefined],
    [65, 100, 'Fumble', undefined],
    [65, 1, 'Special', 'Right leg (1)'],
    [65, 27, 'Hit', 'Left leg (7)'],
    [65, 37, 'Hit', 'Left arm (17)'],
    [500, 96, 'Miss', undefined],
    [500, 97, 'Miss', undefined],
    [500, 98, 'Miss', undefined],
    [500, 99, 'Fumble', undefined],
    [500, 100, 'Fumble', undefined],
    [3, 4, 'Special', 'Right leg (4)'],
  ])('skill %i, roll %i: %s', async (skill, roll, outcome, location) => {
    const { ann, dice } = await openTable();
    dice.next(`d100:${roll} ${outcome === 'Fumble' ? 'd100:30' : ''}`);
    const seen = await ann.run(`/attack skill:${skill}`);

    expect(seen).toMatchObject({ type: 4, private: false, outcome });
    expect(seen.fields.Roll).toMatch(`${String(roll % 100).padStart(2, '0')} vs ${skill}%`);
    expect(seen.fields.Location?.split(' · ')[0]).toBe(location);
    expect(seen.fields.Fumble).toBe(outcome === 'Fumble' ? 'Falls · d100 [30]' : undefined);
  });
});

test('an impale shows all of its working', async () => {
  const { ann, dice } = await openTable();
  await ann.run('/character create name:Sorala');
  dice.next('d100:20 d6:4 d4:2');
  const seen = await ann.run('/attack weapon:Short spear skill:39 bonus:1d4 armour:2');

  expect(seen).toMatchObject({
    author: 'Sorala · Short spear',
    title: '🗡️ Impale to the abdomen',
    buttons: ['Pull free', 'Again'],
  });
  expect(seen.fields).toEqual({
    Roll: '20 vs 39% · a hit showing a 0',
    Location: 'Abdomen (10) · tens digit even, ones digit 0',
    Damage: '12 = 1d6+1 [4]+1 + 7 impale + 1d4 [2] − 2 armour',
    Weapon: 'Stuck · free it now with a hit showing a 0 or 1 (23%)',
  });
  expect(seen.description).toMatch(/Sorala.*(belly|gut|midriff)/);
});

test.each([
  ['weapon:Broadsword roll:20', 'd8:3 d8:6', 'Slash', '11 = 1d8+1 [3]+1 + 1d8+1 [6]+1 slash'],
  [
    'weapon:Heavy mace roll:20 bonus:1d6',
    'd8:3 d6:1',
    'Crush',
    '12 = 1d8+2 [3]+2 + 1d6 [1] + 6 crush',
  ],
  ['weapon:Dagger roll:33 armour:5', 'd4:2', 'Critical', '4 = 1d4+2 [2]+2 · ignores 5 armour'],
  [
    'weapon:Fist roll:34 bonus:-1d4',
    'd3:1 d4:4',
    'Hit',
    '0 = 1d3 [1] − 1d4 [4] · nothing gets through',
  ],
  ['weapon:Javelin roll:34 bonus:1d6', 'd10:5 d6:3', 'Hit', '7 = 1d10 [5] + 2 (half of 1d6 [3])'],
  ['weapon:Sling roll:34 bonus:1d6', 'd8:5', 'Hit', '5 = 1d8 [5]'],
  [
    'weapon:Trident damage:2d4 type:impale roll:20',
    'd4:1 d4:2',
    'Impale',
    '11 = 2d4 [1, 2] + 8 impale',
  ],
  ['weapon:Dagger damage:1d12 type:plain roll:20', 'd12:9', 'Special', '9 = 1d12 [9]'],
])('damage: %s', async (options, script, outcome, damage) => {
  const { ann, dice } = await openTable();
  dice.next(script);
  const seen = await ann.run(`/attack skill:50 ${options}`);
  expect([seen.outcome, seen.fields.Damage]).toEqual([outcome, damage]);
});

test('a typed-in roll says so, and 0 is 00', async () => {
  const { ann, dice } = await openTable();
  dice.next('d100:1');
  expect((await ann.run('/attack skill:65 roll:0')).fields.Roll).toBe(
    '00 vs 65% · doubles on a miss · typed in, not rolled by the bot',
  );
});

test('another body has its own locations', async () => {
  const { ann } = await openTable();
  expect((await ann.run('/attack skill:65 roll:12 body:dragon')).title).toMatch(
    'Hit to the right wing',
  );
});

test('a split is two rolls, with the modifier on each part', async () => {
  const { ann, dice } = await openTable();
  dice.next('d100:71');
  const { embeds } = await ann.run('/attack skill:120 split:55 modifier:5 roll:59');
  expect(embeds.map(({ outcome, fields }) => [outcome, fields.Roll])).toEqual([
    ['Hit', '59 vs 60% (55 + 5) · at or under the chance · typed in, not rolled by the bot'],
    ['Miss', '71 vs 70% (65 + 5) · over the chance'],
  ]);
});

test('house rules reach the attack', async () => {
  const { ann, dice } = await openTable();
  await ann.run('/table rules slash-crush:off impale-damage:twice location:d20-on-critical');
  dice.next('d8:3 d6:1 d6:2 d20:19');
  expect((await ann.run('/attack weapon:Broadsword skill:50 roll:20')).outcome).toBe('Hit');
  expect((await ann.run('/attack weapon:Rapier skill:50 roll:20')).fields.Damage).toMatch(/^5 = /);
  expect((await ann.run('/attack skill:50 roll:33')).fields.Location).toBe(
    'Head (19) · on a separate d20',
  );
});

test.each([
  ['', /Say what to attack with/],
  [' weapon:Dagger', /No skill is saved for Dagger/],
  [' weapon:spear skill:50', /could be Short spear, Long spear or Two-handed spear/],
  [' weapon:Braodsword skill:50', /Did you mean Broadsword/],
  [' weapon:Braodsword skill:50 damage:1d8', /Did you mean Broadsword/],
  [' skill:501', /from 0 to 500/],
  [' skill:65.5', /whole number/],
  [' skill:50 modifier:501', /“modifier” must be a whole number from -500 to 500/],
  [' skill:50 roll:101', /“roll” must be a whole number from 0 to 100/],
  [' skill:50 damage:51d6', /the limit is 50 dice/],
  [' skill:50 bonus:1d101', /at most 100 sides/],
  [' skill:50 damage:1d6 fire', /“fire” is not dice notation/],
  [' skill:50 type:pointy', /must be impale, slash, crush or plain/],
  [' skill:99 split:50 modifier:20', /needs a skill of 100 or more before modifiers/],
  [' skill:120 split:71', /from 50 to 70/],
  [' skill:50 target:Bandit', /there is none here/],
  [' skill:120 second-target:Bandit', /second part of a split/],
])('/attack%s is refused before any die is rolled', async (options, cause) => {
  const { ann } = await openTable();
  expect((await ann.run(`/attack${options}`)).refusal).toMatch(cause);
});
