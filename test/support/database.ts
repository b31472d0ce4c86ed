import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { isPostgres, openStore } from '../../src/store/open.js';

/** Set to a PostgreSQL server on which we may create databases, to run the suites there. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'onethrow-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that goes when the test ends. */
export async function freshDatabase(kind = POSTGRES_URL ? 'postgres' : 'sqlite') {
  if (kind === 'sqlite') return join(scratchFolder(), 'data', 'onethrow.db');
  const name = `onethrow_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
}

async function administer(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function freshStore(url) {
  const store = await openStore(url ?? (await freshDatabase()));
  onTestFinished(() => store.close());
  return store;
}

/** Every row of every table, in a fixed order, found by asking the database what tables it has. */
export async function dump(db, { except = [] } = {}) {
  const tables = (await db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !except.includes(name));
  const contents = {};
  for (const table of tables.sort()) {
    const rows = await db.selectFrom(table).selectAll().execute();
    contents[table] = rows
      .map((row) => ({ ...row }))
      .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }
  return contents;
}

/** The kinds of database that can be had here, for tests that must hold on each. */
export const KINDS = POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'];

/** Everything in the database at a URL. */
export async function contentsOf(url) {
  const store = await openStore(url);
  return dump(store.db).finally(store.close);
}

/** Runs SQL on a database from outside the store, whatever it holds. Returns any rows. */
export async function runSql(url, statement) {
  if (isPostgres(url)) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }
  mkdirSync(dirname(url), { recursive: true });
  const sqlite = new DatabaseSync(url, { timeout: 10_000 });
  try {
    return sqlite.prepare(statement).all();
  } finally {
    sqlite.close();
  }
}
