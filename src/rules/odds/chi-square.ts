export interface Count {
  readonly seen: number;
  readonly expected: number;
}

/**
 * The p-value of Pearson's test that every table's counts fit what was expected. The tables must be
 * independent: their statistics then add up, and so do their degrees of freedom.
 */
export function pearsonP(tables: readonly (readonly Count[])[]): number {
  const counts = tables.flat();
  const statistic = counts.reduce(
    (sum, { seen, expected }) => sum + (seen - expected) ** 2 / expected,
    0,
  );
  return chiSquareTail(statistic, counts.length - tables.length);
}

const NEGLIGIBLE = 1e-18;

/** The chance of a statistic at least this large, to about twelve decimal places. */
export function chiSquareTail(statistic: number, freedom: number): number {
  // The lower tail is the sum of xᵃ e⁻ˣ / a! over a = freedom/2, freedom/2 + 1, and so on.
  const x = statistic / 2;
  let a = freedom / 2;
  let term = Math.exp(a * Math.log(x) - x - logFactorial(a));
  // Far out in the upper tail, the first term is too small for a double to build the rest on.
  if (term < NEGLIGIBLE && x > a) return 0;

  let lower = 0;
  while (term >= NEGLIGIBLE) {
    lower += term;
    a += 1;
    term *= x / a;
  }
  return Math.max(0, 1 - lower);
}

/** For whole numbers and halves: (−½)! is √π. */
function logFactorial(n: number): number {
  if (n > 0) return Math.log(n) + logFactorial(n - 1);
  return n === 0 ? 0 : Math.log(Math.PI) / 2;
}
