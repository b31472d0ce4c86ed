import { setImmediate } from 'node:timers/promises';

/** A computation that yields wherever it may be paused. Stages compose with `yield*`. */
export type Work<Result> = Generator<undefined, Result, undefined>;

const SLICE_MS = 8;

/** Runs work a slice at a time, so that one large import does not hold up everyone's rolls. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
