import { vi } from 'vitest';

/** Retries assertions until they hold. The limit only catches hangs. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** A promise that the test resolves, by calling its `open`. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}
