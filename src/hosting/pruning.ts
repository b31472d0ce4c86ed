import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { prune } from '../store/prune.js';
import type { Store } from '../store/store.js';

const HOUR_MS = 60 * 60 * 1000;

/** Prunes now, and then every hour, until the signal aborts. */
export async function keepPruning(
  store: Store,
  historyDays: number,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    await prune(store, { now: Date.now(), historyDays, signal }).catch((error: unknown) =>
      log.warn({ err: error }, 'Pruning failed, and will be tried again in an hour'),
    );
    await setTimeout(HOUR_MS, undefined, { signal }).catch(() => undefined);
  }
}
