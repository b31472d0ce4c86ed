import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Schema } from '../schema.js';
import { DEFAULT_PATIENCE_MS, StoreBusy, type Store, type Work } from '../store.js';

/** Serialisation failure, deadlock, and a unique key that a rival took first. */
const LOST_THE_RACE = ['40001', '40P01', '23505'];
const MAX_BACKOFF_MS = 50;

export function openPostgres(url: string): Store {
  // Our only big integers are times and counts, which fit a JavaScript number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types });
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });

  /** Serializable isolation catches every lost update and broken limit; the loser runs again. */
  async function transact<Result>(
    work: Work<Result>,
    deadline = Date.now() + DEFAULT_PATIENCE_MS,
  ): Promise<Result> {
    for (let attempt = 1; Date.now() <= deadline; attempt += 1) {
      try {
        return await db.transaction().setIsolationLevel('serializable').execute(work);
      } catch (error) {
        if (!(error instanceof pg.DatabaseError && LOST_THE_RACE.includes(error.code ?? ''))) {
          throw error;
        }
        await setTimeout(Math.random() * Math.min(MAX_BACKOFF_MS, 2 ** attempt));
      }
    }
    throw new StoreBusy();
  }

  return { db, transact, close: () => db.destroy() };
}
