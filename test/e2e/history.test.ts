import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { BANDITS } from '../support/cast.js';
import { freshStore } from '../support/database.js';
import { seeded } from '../support/dice.js';
import { directTable } from '../support/direct.js';
import { places } from '../support/discord/member.js';
import { openTable } from '../support/table.js';

const linesOf = (seen) =>
  seen.description.split('\n').map((line) => line.replace(/^\d+ <t:\d+:R> · /, ''));
const historyOf = async (member, options) => linesOf(await member.run('/history', options));

describe('/history', () => {
  test('marks typed-in, undone and revealed rolls', async () => {
    const { gm, dice } = await openTable();
    dice.next('d100:20 d6:3');
    await gm.press(await gm.run('/roll skill:50 hidden:true'), 'Reveal');
    await gm.run('/dice expression:1d6+1');
    await gm.run('/fight start');
    await gm.run(BANDITS);
    await gm.run('/attack as:Bandit 1 target:Bandit 2 roll:90');
    await gm.run('/fight undo');
    expect(await historyOf(gm)).toEqual([
      'Bandit 1 · Short spear → Bandit 2: Miss (90 vs 40%) · typed in, undone',
      'Gwen: 4',
      'Gwen: Special success (20 vs 50%) · hidden, revealed',
    ]);
  });

  test('shows secret rolls only to those who may see them, and offers their buttons again', async () => {
    const { ann, ben, gm, dice } = await openTable();
    await gm.run('/table gm');
    dice.next('d100:12 d100:13');
    await ann.run('/roll skill:50 hidden:true');
    await ben.run('/roll skill:50 blind:true');

    expect((await ben.run('/history')).description).toMatch('no rolls');
    const [forAnn, forGm] = [await ann.run('/history'), await gm.run('/history')];
    expect([forAnn.private, linesOf(forAnn)]).toEqual([
      true,
      ['Ann: Success (12 vs 50%) · hidden'],
    ]);
    expect(linesOf(forGm)).toEqual(['Ben: Success (13 vs 50%) · blind']);
    expect(await gm.press(forGm, 'View 1')).toMatchObject({ private: true, author: 'Ben' });
    expect(await ann.press(forAnn, 'Reveal 1')).toMatchObject({ private: false, author: 'Ann' });
    expect(await historyOf(ben)).toEqual(['Ann: Success (12 vs 50%) · hidden, revealed']);
  });

  test("covers a table's threads, but a private thread's rolls show only there", async () => {
    const { ann } = await openTable();
    const spots = {
      open: places.thread(),
      secret: places.privateThread(),
      elsewhere: places.channel('2'),
    };
    for (const [label, place] of Object.entries(spots)) {
      await ann.in(place).run('/roll skill:50 roll:90', { label });
    }
    const labels = async (place) =>
      (await historyOf(ann.in(place))).map((line) => line.match(/· (\w+):/)[1]);
    expect(await labels(places.channel())).toEqual(['open']);
    expect(await labels(spots.secret)).toEqual(['secret', 'open']);
  });

  test('turns pages that hold still, and filters by user', async () => {
    const { ann, ben } = await openTable();
    for (const roll of [61, 62, 63]) await ann.run(`/roll skill:50 roll:${roll}`);
    await ben.run('/roll skill:50 roll:64');
    const first = await ben.run('/history count:2', { user: ann });
    expect([linesOf(first).join().match(/6\d/g), first.buttons]).toEqual([['63', '62'], ['Older']]);
    await ann.run('/roll skill:50 roll:65');
    const second = await ben.press(first, 'Older');
    expect([linesOf(second).join().match(/6\d/g), second.buttons]).toEqual([['61'], ['Newer']]);
  });

  test('exports what the asker may see as CSV, with text kept as text', async () => {
    const { ann, ben } = await openTable();
    await ann.run('/character create', { name: '=1+1' });
    await ann.run('/attack skill:50 roll:27');
    await ann.run('/roll skill:50 roll:13 hidden:true');
    const seen = await ben.run('/history export:true');
    expect(seen.private).toBe(true);
    expect(parse(seen.files.get('history.csv'), { bom: true, columns: true })).toEqual([
      expect.objectContaining({
        User: 'Ann',
        What: "'=1+1",
        Outcome: 'Hit to the left leg',
        Marks: 'typed in',
      }),
    ]);
  });
});

describe('/luck', () => {
  test('says when there are too few rolls, and counts only those that the asker may see', async () => {
    const { ann, ben, dice } = await openTable();
    dice.next('d100:12 d100:13 d20:5');
    await ann.run('/roll skill:50');
    await ann.run('/roll skill:50 hidden:true');
    await ann.run('/roll skill:50 roll:1');
    await ben.run('/check stat:15');

    const own = await ann.run('/luck', { user: ann });
    expect(own).toMatchObject({
      private: true,
      description: '2 rolls at this table. Successes: 2 seen, 1.0 expected.',
    });
    expect(own.fields.Verdict).toMatch('Too few rolls to tell');
    expect([...own.files.keys()]).toEqual(['luck.png']);
    expect((await ben.run('/luck', { user: ann })).description).toMatch(/^1 roll /);
    expect(await ann.run('/luck public:true')).toMatchObject({
      private: false,
      description: '2 rolls at this table. Successes: 2 seen, 1.3 expected.',
    });
  });

  const fair = () => seeded(1);
  const loaded = () => {
    const roll = seeded(1);
    return (sides) => Math.min(roll(sides), roll(sides));
  };

  test.each([
    ['passes a fair die', fair, /^Ordinary/, /^Fair/],
    ['flags a loaded die', loaded, /^Lucky/, /^Suspect/],
  ])('%s', async (_, die, fortune, fairness) => {
    const { ann } = directTable(await freshStore(), die());
    for (let roll = 0; roll < 200; roll += 1) await ann.run('/roll skill:50');
    const { fields } = await ann.run('/luck');
    expect(fields.Verdict).toMatch(fortune);
    expect(fields.Dice).toMatch(fairness);
  });
});
