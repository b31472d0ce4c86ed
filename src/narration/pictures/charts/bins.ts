import { roundStep } from '../drawing/numbers.js';

export interface Outcome {
  readonly value: number;
  readonly probability: number;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
}

const MOST_BINS = 30;

/** The least and the most damage that can be done, apart from none. */
export function harmfulRange(outcomes: readonly Outcome[]): Bin | undefined {
  const values = outcomes
    .filter(({ value, probability }) => value > 0 && probability > 0)
    .map(({ value }) => value)
    .sort((a, b) => a - b);
  const [from, to] = [values[0], values.at(-1)];
  return from && to ? { from, to } : undefined;
}

/** Equal bins of a round width (1–5, 6–10…) that cover every possible damage above 0. */
export function binsFor(outcomes: readonly Outcome[]): Bin[] {
  const range = harmfulRange(outcomes);
  if (!range) return [];

  const width = roundStep(Math.max(1, (range.to - range.from + 1) / MOST_BINS));
  const first = Math.ceil(range.from / width);
  return Array.from({ length: Math.ceil(range.to / width) - first + 1 }, (_, index) => {
    const to = (first + index) * width;
    return { from: to - width + 1, to };
  });
}

export function probabilityIn({ from, to }: Bin, outcomes: readonly Outcome[]): number {
  return outcomes.reduce(
    (sum, { value, probability }) => (from <= value && value <= to ? sum + probability : sum),
    0,
  );
}
