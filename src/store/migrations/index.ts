import { Migrator, type Migration } from 'kysely';
import type { Db } from '../schema.js';
import * as initial from './001-initial.js';

/** Applied in order of name. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = { '001-initial': initial };

export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
