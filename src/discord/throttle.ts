import { LIMITS } from '../common/limits.js';

const WINDOW_MS = LIMITS.windowSeconds * 1000;

export const THROTTLED = `The limit is ${LIMITS.commandsPerWindow} commands in ${LIMITS.windowSeconds} seconds. Wait a moment, then try again.`;

/** Returns a test of whether a user may run one more command at a given time. */
export function createThrottle(): (userId: string, now: number) => boolean {
  // Two generations, so that idle users are forgotten without a timer or a sweep.
  let current = new Map<string, number[]>();
  let previous = current;
  let rotatedAt = 0;

  return (userId, now) => {
    if (now - rotatedAt >= WINDOW_MS) {
      [previous, current, rotatedAt] = [current, new Map<string, number[]>(), now];
    }
    const recent = (current.get(userId) ?? previous.get(userId) ?? []).filter(
      (at) => now - at < WINDOW_MS,
    );
    const allowed = recent.length < LIMITS.commandsPerWindow;
    current.set(userId, allowed ? [...recent, now] : recent);
    return allowed;
  };
}
