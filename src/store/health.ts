import { randomUUID } from 'node:crypto';
import { addEntry } from './journal.js';
import type { Db } from './schema.js';
import type { Store } from './store.js';

const PATIENCE_MS = 1000;

/** Writes a row and takes it back: a database that is locked, full or read-only can still be read. */
export async function tryWriting(db: Db): Promise<void> {
  const id = randomUUID();
  const nobody = { userId: '', userName: '', tableId: '', channelId: '', inPrivateThread: false };
  await addEntry(db, { id, at: Date.now(), visibility: 'hidden', ...nobody });
  await db.deleteFrom('journal').where('id', '=', id).execute();
}

export function isHealthy(transact: Store['transact']): Promise<boolean> {
  return transact(tryWriting, Date.now() + PATIENCE_MS).then(
    () => true,
    () => false,
  );
}
