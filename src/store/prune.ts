import type { Db } from './schema.js';
import type { Store } from './store.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const BATCH = 200;

/** Deletes what has outlived its use, in transactions small enough for rolls to slip between. */
export async function prune(
  store: Store,
  { now, historyDays, signal }: { now: number; historyDays: number; signal?: AbortSignal },
): Promise<void> {
  const before = now - historyDays * DAY_MS;
  const sweeps: ((db: Db) => Promise<{ numDeletedRows: bigint }>)[] = [
    (db) => {
      const running = db.selectFrom('fights').select('fight_id').where('ended_at', 'is', null);
      const old = db
        .selectFrom('journal')
        .select('id')
        .where('at', '<', before)
        .where((row) => row.or([row('fight_id', 'is', null), row('fight_id', 'not in', running)]));
      return db.deleteFrom('journal').where('id', 'in', old.limit(BATCH)).executeTakeFirst();
    },
    (db) => {
      const old = db.selectFrom('fights').select('channel_id').where('ended_at', '<', before);
      return db.deleteFrom('fights').where('channel_id', 'in', old.limit(BATCH)).executeTakeFirst();
    },
    (db) => {
      const old = db.selectFrom('stuck_weapons').select('user_id').where('updated_at', '<', before);
      return db
        .deleteFrom('stuck_weapons')
        .where('updated_at', '<', before)
        .where('user_id', 'in', old.limit(BATCH))
        .executeTakeFirst();
    },
    (db) => {
      const old = db
        .selectFrom('pending_imports')
        .select('user_id')
        .where('created_at', '<', now - DAY_MS);
      return db
        .deleteFrom('pending_imports')
        .where('user_id', 'in', old.limit(BATCH))
        .executeTakeFirst();
    },
  ];

  for (const sweep of sweeps) {
    let more = true;
    while (more && !signal?.aborted) more = (await store.transact(sweep)).numDeletedRows >= BATCH;
  }
}
