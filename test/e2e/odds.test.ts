import { describe, expect, test } from 'vitest';
import { ACE, BRAN, SORALA } from '../support/cast.js';
import { openTable } from '../support/table.js';

test.each([
  [10, 'Critical', '0%'],
  [25, 'Critical', '2%'],
  [91, 'Critical', '8%'],
  [99, 'Critical', '8%'],
  [50, 'Special', '14%'],
  [100, 'Special', '18%'],
])("the author's figures: at skill %i, %s is %s", async (skill, grade, figure) => {
  const { ann } = await openTable();
  expect((await ann.run(`/odds skill:${skill}`)).fields[grade].split(/\s/)[0]).toBe(figure);
});

test('gives each grade with its rolls and the other readings, and a chart', async () => {
  const { ann } = await openTable();
  const seen = await ann.run('/odds skill:50');
  expect(seen.fields).toMatchObject({
    Critical: '4% · 11, 22, 33, 44\nmacy-fives 4% · classic 2%',
    Special: '14% · 01–10, 20, 30, 40, 50\nmacy-fives 10% · classic 8%',
    Hit: expect.stringMatching(/^32% · 12–19, 21, 23–29/),
    Miss: expect.stringMatching(/^44%/),
    Fumble: '6% · 55, 66, 77, 88, 99–00\nmacy-fives 6% · classic 4%',
    'Free at once': '26% · a hit showing a 0 or 1',
    'Where hits land': expect.stringMatching(
      /Chest 4\.0% · no criticals[^]*Head 10\.0% · no criticals/,
    ),
  });
  expect(seen.fields).not.toHaveProperty('Drop');
  expect([seen.private, [...seen.files.keys()]]).toEqual([true, ['odds.png']]);
  expect(seen.data.attachments[0].description).toMatch('50');

  await ann.run('/table rules reading:classic');
  const shared = await ann.run('/odds skill:50 public:true');
  expect([shared.private, shared.fields.Critical]).toEqual([
    false,
    '2% · 01–02\nmacy 4% · macy-fives 4%',
  ]);
});

describe('with a weapon', () => {
  // A flat 6 against armour 2 does 4, or 6 on a critical. At skill 50, 46 hits are not critical.
  // Of an unhurt 12-point body, only the head (5 of those hits) is put out by 4, and no critical
  // does more than disable.
  const FLAT = 'weapon:Rod damage:6 type:plain skill:50';

  test('and armour, it imagines a middling target and says so', async () => {
    const { ann } = await openTable();
    expect((await ann.run(`/odds ${FLAT} armour:2`)).fields).toMatchObject({
      Damage: expect.stringMatching(/^2\.08 /),
      Drop: '5.0% · that this attack puts someone with 12 hit points out of the fight',
    });
  });

  test('and a target, it counts guard and wounds, for the GM alone', async () => {
    const { ann, gm } = await openTable();
    await gm.run('/fight start');
    await gm.run('/fight add name:Guard hp:12 armour:2');
    await gm.run('/fight add name:Fencer hp:12 armour:2 weapon:Rapier parry:40');
    await ann.imports(SORALA);
    await ann.run('/fight join');
    const drop = async (target) =>
      (await gm.run(`/odds ${FLAT} target:${target}`)).fields.Drop.split(' ')[0];
    expect([await drop('Guard'), await drop('Fencer')]).toEqual(['5.0%', '3.0%']);
    await gm.run('/fight damage who:Guard amount:6');
    expect(await drop('Guard')).toBe('50.0%');

    expect((await ann.run('/odds target:Guard')).refusal).toMatch("Only this table's GM");
    expect((await gm.run(`/odds ${FLAT} target:Guard public:true`)).refusal).toMatch(
      "a foe's numbers",
    );
    expect((await gm.run('/odds as:Fencer target:Sorala public:true')).refusal).toMatch(
      "a foe's numbers",
    );
  });

  test('a split stands beside the unsplit attack', async () => {
    const { ann } = await openTable();
    await ann.imports(BRAN);
    const { fields } = await ann.run('/odds weapon:Broadsword skill:110 split:50 armour:3');
    expect(fields.Drop).toMatch(/^\d+\.\d% split · \d+\.\d% unsplit/);
    expect(fields.Split).toMatch(/^50%: critical 4%.*\n60%: critical 5%/);
  });

  test.each([
    ['Short spear', true],
    ['Broadsword', false],
    ['Self bow', false],
  ])('the chance to free a %s is given: %s', async (weapon, given) => {
    const { ann } = await openTable();
    expect('Free at once' in (await ann.run('/odds skill:50', { weapon })).fields).toBe(given);
  });

  test('dice too complex to count are refused', async () => {
    const { ann } = await openTable();
    expect((await ann.run('/odds skill:50 damage:50d100 type:slash')).refusal).toMatch(
      'too complex',
    );
  });
});

test("Rapidfire: the designer's attack drops its target on a 5 or 6", async () => {
  const { ann } = await openTable();
  const typed = await ann.run('/odds stat:1 skill:2 damage:3 defence:6 armour:2 health:3');
  expect(typed.fields).toMatchObject({
    Hit: '66.7%',
    Miss: '33.3%',
    Drop: expect.stringMatching(/^33\.3% /),
  });
  await ann.imports(ACE);
  expect((await ann.run('/odds defence:6 armour:2 health:3 knack:true')).fields.Drop).toMatch(
    /^55\.6% /,
  );
});
