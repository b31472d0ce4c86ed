import { describe, expect, test } from 'vitest';
import { saveFight } from '../../src/store/fights.js';
import { savePendingImport } from '../../src/store/imports.js';
import { prune } from '../../src/store/prune.js';
import { saveStuckWeapons } from '../../src/store/stuck-weapons.js';
import { KINDS, dump, freshDatabase, freshStore } from '../support/database.js';
import { addEntries, entry, journalIds, range } from './rows.js';

const DAY = 24 * 60 * 60 * 1000;
const now = 1_800_000_000_000;
const [OLD, KEPT] = [now - 90 * DAY - 1, now - 90 * DAY];
const policy = { now, historyDays: 90 };

describe.each(KINDS)('on %s', (kind) => {
  const open = async () => freshStore(await freshDatabase(kind));

  test('old rolls and fights go, but not a running fight or its rolls', async () => {
    const store = await open();
    await saveFight(store.db, 'here', { id: 'running' });
    await saveFight(store.db, 'there', { id: 'long over', endedAt: OLD });
    await saveFight(store.db, 'yonder', { id: 'just over', endedAt: KEPT });
    const step = { step: 1, journal_id: '', summary: '', undo: '' };
    const steps = ['here', 'there'].map((channel_id) => ({ channel_id, ...step }));
    await store.db.insertInto('fight_steps').values(steps).execute();
    await addEntries(store, [
      entry('old', { at: OLD }),
      entry('recent', { at: KEPT }),
      entry('in a running fight', { at: OLD, fightId: 'running' }),
      entry('in an ended fight', { at: OLD, fightId: 'just over' }),
    ]);
    await prune(store, policy);

    const { fights, fight_steps } = await dump(store.db);
    expect(await journalIds(store.db)).toEqual(['in a running fight', 'recent']);
    expect(fights.map((row) => row.fight_id)).toEqual(['running', 'just over']);
    expect(fight_steps.map((row) => row.channel_id)).toEqual(['here']);
  });

  test('stuck weapons last as long as rolls, and an unsaved import a day', async () => {
    const store = await open();
    await saveStuckWeapons(store.db, { userId: 'ann', tableId: 'old' }, [], OLD);
    await saveStuckWeapons(store.db, { userId: 'ann', tableId: 'recent' }, [], KEPT);
    await savePendingImport(store.db, { userId: 'ann', id: 'old', at: now - DAY - 1, draft: {} });
    await savePendingImport(store.db, { userId: 'ben', id: 'recent', at: now - DAY, draft: {} });
    await prune(store, policy);

    expect(await dump(store.db)).toMatchObject({
      stuck_weapons: [{ table_id: 'recent' }],
      pending_imports: [{ id: 'recent' }],
    });
  });

  test('a backlog goes in small transactions, and a signal stops it between them', async () => {
    const store = await open();
    await addEntries(
      store,
      range(450).map((id) => entry(id, { at: OLD })),
    );
    const stopping = new AbortController();
    const transact = (work) => store.transact(work).finally(() => stopping.abort());

    await prune({ ...store, transact }, { ...policy, signal: stopping.signal });
    expect(await journalIds(store.db)).toHaveLength(250);
    await prune(store, policy);
    expect(await journalIds(store.db)).toEqual([]);
  });
});
