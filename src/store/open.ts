import { migrate } from './migrations/index.js';
import type { Store } from './store.js';

export const IN_MEMORY = ':memory:';

export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}

/** Opens a SQLite file or a PostgreSQL database, making or upgrading its tables as needed. */
export async function openStore(url: string): Promise<Store> {
  const store = isPostgres(url)
    ? (await import('./drivers/postgres.js')).openPostgres(url)
    : (await import('./drivers/sqlite.js')).openSqlite(url);
  try {
    await migrate(store.db);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
