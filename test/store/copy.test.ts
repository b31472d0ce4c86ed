import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { audit } from '../../scripts/crash-audit.js';
import { Load } from '../../scripts/crash-load.js';
import { copy } from '../../src/store/copy.js';
import { openReader } from '../../src/store/open.js';
import { KINDS, contentsOf, freshDatabase, freshStore, runSql } from '../support/database.js';
import { serve } from '../support/process.js';
import { startDiscord } from '../support/table.js';
import { played } from './played.js';
import { addEntries, entry, journalIds, range } from './rows.js';

const quietly = () => {};

async function withRolls(kind, count) {
  const url = await freshDatabase(kind);
  // Ids that collations disagree about.
  const ids = range(count).map((n) => `${['a', 'B', '_', 'é', ' '][n % 5]}${n}`);
  await addEntries(
    await freshStore(url),
    ids.map((id) => entry(id)),
  );
  return url;
}

describe.each(KINDS)('by way of %s', (kind) => {
  // The tables are found by asking the database, so one that the copy does not know fails this.
  test('there and back again gives identical data, and play goes on', async () => {
    const { discord, url, bot, contents, presses } = await played('sqlite');
    const [there, back] = [await freshDatabase(kind), await freshDatabase('sqlite')];
    const counts = Object.entries(contents).map(([table, rows]) => [table, rows.length]);

    expect(await copy(url, there, quietly)).toEqual(Object.fromEntries(counts));
    expect(await contentsOf(there)).toEqual(contents);
    await copy(there, back, quietly);
    expect(await contentsOf(back)).toEqual(contents);

    await bot.kill();
    await serve(discord, there);
    const [ann, hidden] = presses.reveal;
    expect((await ann.press(hidden, 'Reveal')).fields.Roll).toBe(hidden.fields.Roll);
  });

  test('a long table goes a page at a time, with progress', async () => {
    const [from, to] = [await withRolls('sqlite', 450), await freshDatabase(kind)];
    const progress = [];
    await copy(from, to, (table, rows) => progress.push(`${table} ${rows}`));
    expect(progress).toEqual(['journal 200', 'journal 400', 'journal 450']);
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
  });

  test('a copy taken under load is of one moment', async () => {
    const discord = await startDiscord();
    const [from, to] = [await freshDatabase(kind), await freshDatabase('sqlite')];
    await serve(discord, from);
    const load = new Load(discord);
    await load.seatEveryone();
    await load.play(1);
    await copy(from, to, quietly);
    load.stop();

    const sent = load.actions.map((action) => ({ ...action, answer: undefined }));
    const { faults, saved } = await audit((await freshStore(to)).db, sent);
    expect(sent.some(({ id }) => saved.has(id))).toBe(true);
    expect(faults).toEqual([]);
  });

  test('a target that holds data is refused, and so is the source itself', async () => {
    const [from, to] = [await withRolls('sqlite', 3), await withRolls(kind, 1)];
    await expect(copy(from, to, quietly)).rejects.toThrow(/already holds data/);
    await expect(copy(to, to, quietly)).rejects.toThrow(/already holds data/);
    expect((await contentsOf(to)).journal).toHaveLength(1);
  });

  test('a source that was never made is refused, and nothing is made', async () => {
    const [from, to] = [await freshDatabase(kind), await freshDatabase('sqlite')];
    await expect(copy(from, to, quietly)).rejects.toThrow(
      /^Cannot copy from .*(no such file|empty)/,
    );
    expect([existsSync(from), existsSync(to)]).toEqual([false, false]);
  });

  test('a copy that fails part way leaves nothing, and can be made again', async () => {
    const [from, to] = [await withRolls('sqlite', 450), await freshDatabase(kind)];
    const failing = (_, rows) => {
      if (rows > 200) throw new Error('the power went');
    };
    await expect(copy(from, to, failing)).rejects.toThrow(/the power went/);
    const { snapshot, tableNames, close } = await openReader(to);
    expect(await snapshot(tableNames).finally(close)).toEqual([]);
    expect(await copy(from, to, quietly)).toMatchObject({ journal: 450 });
  });

  test('rows that arrive changed are noticed, and none is kept', async () => {
    const [from, to] = [await withRolls('sqlite', 3), await freshDatabase(kind)];
    const { db } = await freshStore(to);
    const garble = `update journal set user_name = 'Anne' where id = 'a0'`;
    await runSql(
      to,
      kind === 'sqlite'
        ? `create trigger garble after insert on journal begin ${garble}; end`
        : `create rule garble as on insert to journal do also ${garble}`,
    );
    await expect(copy(from, to, quietly)).rejects.toThrow(/what arrived in journal differs/);
    expect(await journalIds(db)).toEqual([]);
  });
});
