import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SORALA } from '../support/cast.js';
import { places } from '../support/discord/member.js';
import { openTable } from '../support/table.js';

const IMPALE = '/attack weapon:Short spear skill:39 roll:20';

describe('Again', () => {
  test('really rolls, for the same character and weapon', async () => {
    const { ann, dice } = await openTable();
    await ann.imports(SORALA);
    dice.next('d6:1');
    const first = await ann.run('/attack roll:34 label:ambush');
    await ann.run('/attack weapon:Dagger roll:90');
    await ann.run('/character create name:Other');
    dice.next('d100:61');
    expect(await ann.press(first, 'Again')).toMatchObject({
      private: false,
      author: 'Sorala · Short spear · ambush',
      fields: { Roll: '61 vs 60% · over the chance' },
      buttons: ['Again'],
    });
  });

  test.each([
    ['/check stat:12', 'd20:3'],
    ['/resist active:12 passive:12', 'd20:3'],
    ['/dice expression:2d4 fire', 'd4:3 d4:1'],
    ['/rapidfire test difficulty:4', 'd6:3'],
    ['/rapidfire attack weapon:Axe damage:2 defence:3', 'd6:3'],
  ])('repeats %s', async (line, script) => {
    const { ann, dice } = await openTable();
    dice.next(`${script} ${script}`);
    const first = await ann.run(line);
    expect(await ann.press(first, 'Again')).toMatchObject({
      author: first.author,
      fields: first.fields,
    });
  });

  test('is for its owner only', async () => {
    const { ann, ben } = await openTable();
    const seen = await ann.run('/roll skill:50 roll:12');
    expect((await ben.press(seen, 'Again')).refusal).toMatch('That button is for Ann');
  });

  test('pressed twice at once rolls once, and works again a moment later', async () => {
    const { ann, dice } = await openTable();
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const seen = await ann.run('/roll skill:50 roll:12');
    dice.next('d100:70 d100:13');
    const presses = await Promise.all([ann.press(seen, 'Again'), ann.press(seen, 'Again')]);
    expect(presses.map((each) => each.outcome ?? each.refusal)).toEqual(
      expect.arrayContaining(['Failure', expect.stringMatching('pressed twice')]),
    );
    vi.setSystemTime(Date.now() + 1000);
    expect((await ann.press(seen, 'Again')).outcome).toBe('Success');
  });
});

describe('a stuck weapon', () => {
  test('goes through all its tries, and the fifth later one needs no roll', async () => {
    const { ann, dice } = await openTable();
    dice.next('d6:4 d100:25 d100:40 d100:55 d100:96 d100:100');
    let seen = await ann.run(IMPALE);
    const rolls = [];
    while (seen.buttons.includes('Pull free')) {
      seen = await ann.press(seen, 'Pull free');
      rolls.push(`${seen.title.replace(/^\S+ /, '')}: ${seen.fields.Roll}`);
    }
    expect(rolls).toEqual([
      'Still stuck: 25 vs 39% · the immediate try needs a hit showing a 0 or 1 (23%)',
      'Still stuck: 40 vs 39% · later try 1 of 5 needs any hit (39%)',
      'Still stuck: 55 vs 39% · later try 2 of 5 needs any hit (39%)',
      'Still stuck: 96 vs 39% · later try 3 of 5 needs any hit (39%)',
      'Still stuck: 00 vs 39% · later try 4 of 5 needs any hit (39%)',
      'Freed: None needed · later try 5 of 5 always works',
    ]);
    expect((await ann.run('/free')).refusal).toMatch('no weapon stuck');
  });

  test('comes free at once on a hit showing a 1', async () => {
    const { ann, dice } = await openTable();
    dice.next('d6:4');
    const attack = await ann.run(IMPALE);
    expect((await ann.run('/free roll:31')).outcome).toBe('Freed');
    expect((await ann.press(attack, 'Pull free')).refusal).toMatch('no longer stuck');
  });

  test('is tried once when its button is pressed twice at once, and by nobody else', async () => {
    // Not a script: on PostgreSQL, the press that loses the race rolls too, and is rolled back.
    const { ann, ben } = await openTable({ roller: (sides) => (sides === 100 ? 90 : 4) });
    const seen = await ann.run(IMPALE);
    expect((await ben.press(seen, 'Pull free')).refusal).toMatch('not yours');
    const presses = await Promise.all([ann.press(seen, 'Pull free'), ann.press(seen, 'Pull free')]);
    expect(presses.map((each) => each.outcome ?? each.refusal)).toEqual(
      expect.arrayContaining(['Still', expect.stringMatching('That try has been made')]),
    );
  });

  test('is let go of, or ended by attacking again, with a note', async () => {
    const { ann, dice } = await openTable();
    dice.next('d6:4 d6:4');
    await ann.run(IMPALE);
    expect((await ann.run('/free let-go:true')).title).toMatch('Let go');
    await ann.run(IMPALE);
    expect((await ann.run('/attack weapon:Short spear skill:39 roll:70')).footer).toMatch(
      'was stuck',
    );
    expect((await ann.run('/free')).refusal).toMatch('no weapon stuck');
  });

  test('must be named when there are two, and belongs to its table', async () => {
    const { ann, dice } = await openTable();
    dice.next('d6:4 d4:1');
    await ann.run(IMPALE);
    await ann.run('/attack weapon:Dagger skill:39 roll:20');
    expect((await ann.in(places.channel('2')).run('/free')).refusal).toMatch('no weapon stuck');
    expect((await ann.run('/free')).refusal).toMatch('Short spear, Dagger');
    expect(await ann.suggest('/free weapon:da')).toEqual(['Dagger · in the abdomen']);
    expect((await ann.in(places.thread()).run('/free weapon:dag roll:1')).author).toBe(
      'Ann · Dagger',
    );
  });

  test.each([
    ['armour stops it', 'weapon:Short spear armour:20', 'd6:4', undefined],
    ['it is an arrow', 'weapon:Self bow', 'd6:4', 'Left in the wound · nothing to pull free'],
  ])('is not held when %s', async (_, options, script, weapon) => {
    const { ann, dice } = await openTable();
    dice.next(script);
    const seen = await ann.run(`/attack skill:39 roll:20 ${options}`);
    expect([seen.outcome, seen.fields.Weapon, seen.buttons]).toEqual(['Impale', weapon, ['Again']]);
  });
});

describe('a hidden roll', () => {
  test('is revealed as that very roll, once, with its time', async () => {
    const { ann, ben, dice } = await openTable();
    dice.next('d100:34 d6:2');
    const hidden = await ann.run('/attack weapon:Rapier skill:50 hidden:true');
    expect(hidden.private).toBe(true);
    await ann.run('/table rules reading:classic');
    expect((await ben.press(hidden, 'Reveal')).refusal).toMatch('is for Ann');

    const presses = await Promise.all([ann.press(hidden, 'Reveal'), ann.press(hidden, 'Reveal')]);
    const [revealed, ...others] = presses.filter((each) => !each.private);
    expect(others).toEqual([]);
    expect(revealed.data.embeds).toEqual(hidden.data.embeds);
    expect(revealed.content).toMatch(/made <t:\d+:f>/);
    expect(presses.find((each) => each.private).refusal).toMatch('revealed already');
  });

  test('hides all that follows from it', async () => {
    const { ann, dice } = await openTable();
    dice.next('d6:4 d100:90 d100:91');
    const hidden = await ann.run(`${IMPALE} hidden:true`);
    expect(await ann.press(hidden, 'Pull free')).toMatchObject({ outcome: 'Still', private: true });
    expect(await ann.run('/free roll:90')).toMatchObject({ outcome: 'Still', private: true });
    expect((await ann.run('/attack weapon:Short spear skill:39 roll:70')).text).not.toMatch(
      'stuck',
    );
    expect(await ann.press(hidden, 'Again')).toMatchObject({ outcome: 'Miss', private: true });
    expect((await ann.run('/attack weapon:Nonsense hidden:true')).refusal).toMatch(
      'no weapon like',
    );
  });

  test('never reaches the log', async () => {
    const { ann, logs } = await openTable({ roller: () => 765_432 });
    const seen = await ann.run('/dice expression:1d1000000 label:secret door hidden:true');
    expect(seen.fields.Total).toMatch('765432');
    await ann.run('/help topic:table');
    expect(logs.join()).toMatch('"command":"dice"');
    expect(logs.join()).not.toMatch(/\b765432\b|secret door/);
  });
});

describe('a blind roll', () => {
  test('shows its result only to whoever was GM at the time, and gives no tick', async () => {
    const { ann, ben, gm, dice } = await openTable();
    await gm.run('/table gm');
    await ann.imports(SORALA);
    dice.next('d100:37');
    const blind = await ann.run('/roll skill:Listen blind:true');
    expect(blind).toMatchObject({
      private: false,
      author: 'Sorala · Listen',
      fields: {},
      buttons: ['View'],
    });
    expect(blind.text).not.toMatch(/37|Success/);
    expect((await ann.run('/skill list')).text).not.toMatch('45% ✓');

    await gm.run('/table gm', { user: ben });
    for (const other of [ann, ben]) {
      expect((await other.press(blind, 'View')).refusal).toMatch('Only whoever was the GM');
    }
    const viewed = await gm.press(blind, 'View');
    expect(viewed).toMatchObject({ private: true, outcome: 'Success' });
    expect((await ann.press(viewed, 'Reveal')).refusal).toMatch('Only whoever was the GM');
    expect(await gm.press(viewed, 'Reveal')).toMatchObject({ private: false, outcome: 'Success' });
  });

  test('is refused with no GM, with hidden, or with a typed-in roll', async () => {
    const { ann, gm } = await openTable();
    expect((await ann.run('/dice expression:1d6 blind:true')).refusal).toMatch(
      'this table has none',
    );
    await gm.run('/table gm');
    expect((await ann.run('/check stat:9 blind:true hidden:true')).refusal).toMatch('not both');
    expect((await ann.run('/roll skill:9 blind:true roll:5')).refusal).toMatch('cannot be blind');
  });
});

test('a button that this version does not know is answered', async () => {
  const { ann } = await openTable();
  const seen = await ann.run('/roll skill:50 roll:12');
  seen.controls[0].custom_id = 'from-the-future:1';
  expect((await ann.press(seen, 'Again')).refusal).toMatch('not one that I know');
});
