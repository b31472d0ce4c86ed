import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type { Schema } from '../schema.js';
import type { Store } from '../store.js';
import { groupCommit } from './group-commit.js';

const MAX_CACHED_STATEMENTS = 500;

export function openSqlite(path: string): Store {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new DatabaseSync(path);
  // `secure_delete` overwrites what a user asked us to forget.
  sqlite.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');

  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) });
  const { transact, idle } = groupCommit(db, sqlite);
  return { db, transact, close: () => idle().then(() => db.destroy()) };
}

/** Presents the `node:sqlite` API as the one that Kysely expects, and reuses prepared statements. */
function forKysely(sqlite: DatabaseSyncInstance): SqliteDatabase {
  const cache = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const statement = sqlite.prepare(sql);
    const adapted: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (parameters): unknown[] => statement.all(...parameters),
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters): IterableIterator<unknown> => statement.iterate(...parameters),
    };
    if (cache.size < MAX_CACHED_STATEMENTS) cache.set(sql, adapted);
    return adapted;
  }

  return { prepare: (sql) => cache.get(sql) ?? prepare(sql), close: () => sqlite.close() };
}
