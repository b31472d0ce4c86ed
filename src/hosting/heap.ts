import { setFlagsFromString } from 'node:v8';

/** Suits the garbage collector to a server whose objects last for one request. */
export function tuneHeap(): void {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // After one burst it would take every request's objects for long-lived, and collect them slowly.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
