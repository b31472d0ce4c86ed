import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Db, Schema } from '../schema.js';
import { CommitInDoubt, StoreStalled, type Work } from '../store.js';
import { by } from './deadline.js';

/** How long past its deadline work may run, and then its commit: what is begun should finish. */
const GRACE_MS = 250;
const SILENT = 'PostgreSQL did not answer in time';

/** One try at a transaction, bounded by our own clock, since a server that hangs keeps no time. */
export async function transaction<Result>(
  pool: pg.Pool,
  begin: string,
  work: Work<Result>,
  deadline: number,
): Promise<Result> {
  const client = await lease(pool, deadline);
  try {
    const working = client.query(begin).then(() => work(kyselyOver(client)));
    const result = await by(deadline + GRACE_MS, working, SILENT);
    await commit(client, deadline + 2 * GRACE_MS);
    client.release();
    return result;
  } catch (error) {
    // Work that we gave up on is still running, and only hanging up can stop it.
    if (error instanceof StoreStalled || error instanceof CommitInDoubt) client.release(true);
    else void rollBack(client);
    throw error;
  }
}

async function lease(pool: pg.Pool, deadline: number): Promise<pg.PoolClient> {
  const leasing = pool.connect();
  try {
    return await by(deadline, leasing, 'No connection to PostgreSQL came free in time');
  } catch (error) {
    leasing.then((late) => late.release()).catch(() => undefined);
    throw error;
  }
}

async function commit(client: pg.PoolClient, deadline: number): Promise<void> {
  const { command } = await by(deadline, client.query('commit'), SILENT).catch((error: unknown) => {
    // Class 40 is the server's word that it rolled back.
    throw sqlState(error).startsWith('40') ? error : new CommitInDoubt(error);
  });
  if (command !== 'COMMIT') throw new Error('The work went on after one of its statements failed');
}

async function rollBack(client: pg.PoolClient): Promise<void> {
  try {
    await by(Date.now() + 4 * GRACE_MS, client.query('rollback'), SILENT);
    client.release();
  } catch {
    client.release(true);
  }
}

export function sqlState(error: unknown): string {
  return (error instanceof pg.DatabaseError && error.code) || '';
}

/** Kysely's own transactions give no way to hang up, so it is lent a pool of this one client. */
function kyselyOver(client: pg.PoolClient): Db {
  const lent: PostgresPoolClient = { query: client.query.bind(client), release: () => undefined };
  const pool = { connect: () => Promise.resolve(lent), end: () => Promise.resolve() };
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}
