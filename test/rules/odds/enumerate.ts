/**
 * Plays something out with every possible sequence of dice, turning them like an odometer. Yields
 * each result, which comes up one time in `oneIn`.
 */
export function* everySequence(play) {
  const dice = [];
  do {
    let thrown = 0;
    const result = play((sides) => (dice[thrown++] ??= { sides, face: 1 }).face);
    yield { result, oneIn: dice.reduce((product, { sides }) => product * sides, 1) };
    while (dice.length > 0 && dice.at(-1).face === dice.at(-1).sides) dice.pop();
  } while (dice.length > 0 && dice.at(-1).face++);
}

/** A ratio in lowest terms, as text, so that equal chances compare equal and failures read well. */
export function ratio(numerator, denominator) {
  const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
  const divisor = gcd(BigInt(numerator), BigInt(denominator));
  return `${BigInt(numerator) / divisor}/${BigInt(denominator) / divisor}`;
}

export const written = ({ numerator, denominator }) => `${numerator}/${denominator}`;

/** `[value, chance]` for each outcome of a distribution, in its own order. */
export function chancesIn({ outcomes, total }) {
  return outcomes.map(({ value, weight }) => [value, ratio(weight, total)]);
}

/** The same, lowest first, from `[value, weight]` pairs in which values may repeat. */
export function chancesFrom(pairs) {
  const weights = new Map();
  for (const [value, weight] of pairs) weights.set(value, (weights.get(value) ?? 0n) + weight);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  return [...weights]
    .sort(([a], [b]) => a - b)
    .map(([value, weight]) => [value, ratio(weight, total)]);
}
