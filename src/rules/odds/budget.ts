/** Dice with too many totals to count exactly while someone waits for the answer. */
export class TooComplexError extends Error {
  override readonly name = 'TooComplexError';

  constructor() {
    super('these dice have too many totals to count exactly');
  }
}

/** A step is one weight multiplied and added to a tally: about a tenth of a microsecond. */
const MAX_STEPS = 400_000;
/** Weights of this length make a step take about twice as long. */
const SLOW_BITS = 256;

/**
 * The work that one question may take. It counts steps rather than time, so the same dice get the
 * same answer on any machine, however busy.
 */
export class Budget {
  #left = MAX_STEPS;

  /** Pays for work before it is done, so that a hopeless count is never begun. */
  spend(steps: number, weightBits: number): void {
    this.#left -= steps * (1 + weightBits / SLOW_BITS);
    if (this.#left < 0) throw new TooComplexError();
  }
}
