/** Dropping ends this faint changes no digit that matters, and saves most of a long run's work. */
const NEGLIGIBLE = 1e-24;

/**
 * The two-sided p-value of `seen` successes in independent trials that each have their own chance:
 * twice the smaller tail of the Poisson-binomial distribution, built up one trial at a time.
 */
export function poissonBinomialP(chances: readonly number[], seen: number): number {
  const mass = new Float64Array(chances.length + 1);
  mass[0] = 1;
  let fewest = 0;
  let most = 0;
  for (const chance of chances) {
    most += 1;
    let carried = 0;
    for (let successes = fewest; successes <= most; successes += 1) {
      const before = mass[successes] ?? 0;
      mass[successes] = before * (1 - chance) + carried;
      carried = before * chance;
    }
    if ((mass[fewest] ?? 0) < NEGLIGIBLE) fewest += 1;
    if ((mass[most] ?? 0) < NEGLIGIBLE) most -= 1;
  }

  const between = (from: number, to: number): number =>
    mass.subarray(from, to + 1).reduce((total, each) => total + each, 0);
  return Math.min(1, 2 * between(fewest, seen), 2 * between(seen, most));
}
