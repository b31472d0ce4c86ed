import { addEntry } from '../../src/store/journal.js';

export const entry = (id, more) => ({
  id: String(id),
  at: 1_700_000_000_000,
  userId: 'ann',
  userName: 'Ann',
  tableId: 'table',
  channelId: 'table',
  inPrivateThread: false,
  visibility: 'public',
  ...more,
});

export const range = (length) => Array.from({ length }, (_, index) => index);

export const addEntries = (store, entries) =>
  store.transact(async (db) => {
    for (const each of entries) await addEntry(db, each);
  });

export async function journalIds(db) {
  const rows = await db.selectFrom('journal').select('id').execute();
  return rows.map(({ id }) => id).sort();
}
