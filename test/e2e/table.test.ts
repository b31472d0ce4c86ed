import { expect, test } from 'vitest';
import { BRAN, SORALA, WREN } from '../support/cast.js';
import { places } from '../support/discord/member.js';
import { openTable } from '../support/table.js';

const readingOf = async (member) => (await member.run('/table show')).fields.reading.split(' ')[0];

test('anyone takes an empty seat; only the GM or a manager hands it on', async () => {
  const { ann, ben, gm, member } = await openTable();
  const manager = member('Max', { manager: true });
  expect((await ann.run('/table gm', { user: ben })).refusal).toMatch('only for yourself');
  expect(await gm.run('/table gm')).toMatchObject({
    private: false,
    description: expect.stringContaining(gm.id),
  });
  expect((await ann.run('/table gm')).refusal).toMatch('This table has a GM');
  expect((await ann.run('/table leave-gm')).refusal).toMatch('Only the GM');
  await gm.run('/table gm', { user: ann });
  await manager.run('/table gm', { user: ben });
  expect((await ann.run('/table show')).description).toContain(ben.id);
  await ben.run('/table leave-gm');
  expect((await ann.run('/table show')).description).toMatch('seat is empty');
});

test("rules are anyone's while the seat is empty, and then the GM's", async () => {
  const { ann, gm } = await openTable();
  expect((await ann.run('/table rules reading:macy-fives')).private).toBe(false);
  expect((await ann.run('/roll skill:50 roll:15')).outcome).toBe('Special');
  await gm.run('/table gm');
  expect((await ann.run('/table rules reading:classic')).refusal).toMatch("Only this table's GM");
  await gm.run('/table rules experience:brp');
  expect(await readingOf(ann)).toBe('macy-fives');
});

test('a table is a channel with its threads, not with its neighbours in a category', async () => {
  const { ann } = await openTable();
  await ann.in(places.thread()).run('/table rules reading:classic');
  expect(await readingOf(ann)).toBe('classic');
  expect(await readingOf(ann.in(places.channel('2')))).toBe('macy');
});

test("a server's default needs Manage Server, and yields to a table's own rules", async () => {
  const { ann, member } = await openTable();
  const manager = member('Max', { manager: true });
  expect((await ann.run('/table rules reading:classic server:true')).refusal).toMatch(
    'Manage Server',
  );
  expect(
    (await manager.in(places.direct()).run('/table rules reading:classic server:true')).refusal,
  ).toMatch('no server');
  await ann.run('/table rules reading:macy');
  expect((await manager.run('/table rules reading:classic server:true')).footer).toMatch(
    'rules of its own',
  );
  expect(await readingOf(ann)).toBe('macy');
  expect(await readingOf(ann.in(places.channel('2')))).toBe('classic');
  expect(await readingOf(ann.in(places.channel('3', '9')))).toBe('macy');
});

test('the GM rolls for the whole party at once, in secret and without ticks', async () => {
  const { ann, ben, gm, member, dice } = await openTable();
  const cal = member('Cal');
  await gm.run('/table gm');
  expect((await gm.run('/party roll skill:Listen')).refusal).toMatch('Nobody is in the party');
  for (const [player, sheet] of [
    [ann, SORALA],
    [ben, BRAN],
    [cal, WREN],
  ]) {
    await player.imports(sheet);
    await player.run('/party join');
  }
  expect((await ann.run('/party roll skill:Listen')).refusal).toMatch("Only this table's GM");
  expect(await ann.suggest('/party roll skill:li')).toEqual([]);
  expect((await gm.run('/party roll skill:Lsten')).refusal).toMatch('Did you mean Listen');

  dice.next('d100:41 d100:44');
  const seen = await gm.run('/party roll skill:lis modifier:10');
  expect([seen.private, seen.embeds.length, seen.buttons]).toEqual([true, 1, ['Reveal']]);
  expect(seen.fields).toEqual({
    Bran: 'Failure · 41 vs 40% (30 + 10)',
    Sorala: 'Critical · 44 vs 55% (45 + 10)',
    Wren: 'No such skill saved',
  });
  expect((await ann.run('/character improve')).refusal).toMatch('no ticks');

  await ben.run('/party leave');
  expect((await gm.run('/party list')).description).toBe(
    `Sorala · <@${ann.id}>\nWren · <@${cal.id}>`,
  );
});
