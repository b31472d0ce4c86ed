import type { Budget } from './budget.js';
import { bitsIn, fraction, lcm, type Fraction } from './fraction.js';

/** The chance of a value is its weight over `total`, which is the sum of the weights. */
export interface Distribution {
  /** Lowest value first. A value that cannot come up is not listed. */
  readonly outcomes: readonly { readonly value: number; readonly weight: bigint }[];
  readonly total: bigint;
}

/** One of several ways that things may go, weighed against the others. */
export interface Branch {
  readonly weight: bigint;
  readonly distribution: Distribution;
}

/** Collects weights by value, in any order. */
export class Tally {
  readonly #weights = new Map<number, bigint>();

  get size(): number {
    return this.#weights.size;
  }

  add(value: number, weight: bigint): void {
    if (weight > 0n) this.#weights.set(value, (this.#weights.get(value) ?? 0n) + weight);
  }

  toDistribution(): Distribution {
    const outcomes = Array.from(this.#weights, ([value, weight]) => ({ value, weight }));
    return { outcomes: outcomes.sort((a, b) => a.value - b.value), total: weightOf(outcomes) };
  }
}

/** Making and sorting an outcome costs more than adding to one that is already there. */
export const STEPS_PER_OUTCOME = 3;

export function weightOf(items: readonly { readonly weight: bigint }[]): bigint {
  return items.reduce((sum, { weight }) => sum + weight, 0n);
}

export function certainly(value: number): Distribution {
  return { outcomes: [{ value, weight: 1n }], total: 1n };
}

export function meanOf({ outcomes, total }: Distribution): Fraction {
  const sum = outcomes.reduce((sum, { value, weight }) => sum + BigInt(value) * weight, 0n);
  return fraction(sum, total);
}

export function transform(
  { outcomes, total }: Distribution,
  apply: (value: number) => number,
  budget: Budget,
): Distribution {
  budget.spend(STEPS_PER_OUTCOME * outcomes.length, bitsIn(total));
  const tally = new Tally();
  for (const { value, weight } of outcomes) tally.add(apply(value), weight);
  return tally.toDistribution();
}

/** Joins two results that share no dice. */
export function combine(
  left: Distribution,
  right: Distribution,
  apply: (left: number, right: number) => number,
  budget: Budget,
): Distribution {
  const bits = bitsIn(left.total * right.total);
  budget.spend(left.outcomes.length * right.outcomes.length, bits);
  const tally = new Tally();
  for (const a of left.outcomes) {
    const before = tally.size;
    for (const b of right.outcomes) tally.add(apply(a.value, b.value), a.weight * b.weight);
    // How many pairs give new values, as most products do, is known only afterwards.
    budget.spend(STEPS_PER_OUTCOME * (tally.size - before), bits);
  }
  return tally.toDistribution();
}

/** Picks a branch by its weight, then a value from that branch. */
export function mix(branches: readonly Branch[], budget: Budget): Distribution {
  const common = branches.map(({ distribution }) => distribution.total).reduce(lcm, 1n);
  const bits = bitsIn(common);
  const tally = new Tally();
  for (const { weight: share, distribution } of branches) {
    budget.spend(distribution.outcomes.length, bits);
    const scale = share * (common / distribution.total);
    for (const { value, weight } of distribution.outcomes) tally.add(value, weight * scale);
  }
  return tally.toDistribution();
}
