import type { Db } from './schema.js';

/** Work for one transaction. It may be run more than once, so it must touch nothing but `db`. */
export type Work<Result> = (db: Db) => Promise<Result>;

export interface Store {
  /** For reading. */
  readonly db: Db;
  /**
   * Runs work as if nothing else were running, and resolves once it is durably committed. Work
   * that cannot get its turn by `deadline` (milliseconds since the epoch) fails with `StoreBusy`.
   */
  readonly transact: <Result>(work: Work<Result>, deadline?: number) => Promise<Result>;
  readonly close: () => Promise<void>;
}

/** The database could not take the work in time. Nothing was changed. */
export class StoreBusy extends Error {
  override readonly name = 'StoreBusy';
}

export const DEFAULT_PATIENCE_MS = 10_000;
