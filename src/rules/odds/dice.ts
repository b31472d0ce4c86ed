import { ARITHMETIC, type Dice, type Expression } from '../dice/expression.js';
import { Budget } from './budget.js';
import {
  certainly,
  combine,
  STEPS_PER_OUTCOME,
  Tally,
  transform,
  type Distribution,
} from './distribution.js';

/** Every total of an expression, with its exact chance. May throw a `TooComplexError`. */
export function distributionOf(expression: Expression): Distribution {
  return countTotals(expression, new Budget());
}

/** As {@link distributionOf}, as one part of a larger count. */
export function countTotals(expression: Expression, budget: Budget): Distribution {
  switch (expression.kind) {
    case 'number':
      return certainly(expression.value);
    case 'dice':
      return countGroup(expression, budget);
    case 'negation':
      return transform(countTotals(expression.operand, budget), (value) => 0 - value, budget);
    case 'operation': {
      const left = countTotals(expression.left, budget);
      const right = countTotals(expression.right, budget);
      return combine(left, right, ARITHMETIC[expression.operator], budget);
    }
  }
}

function countGroup({ count, sides, keep }: Dice, budget: Budget): Distribution {
  if (!keep || keep.count === count) return keepAll(count, sides, budget);
  const highest = keepHighest(count, sides, keep.count, budget);
  if (keep.which === 'highest') return highest;
  // Turn every die over, and the highest become the lowest.
  return transform(highest, (total) => keep.count * (sides + 1) - total, budget);
}

function keepAll(count: number, sides: number, budget: Budget): Distribution {
  const totals = count * (sides - 1) + 1;
  budget.spend(totals * (count / 2 + STEPS_PER_OUTCOME), count * Math.log2(sides));
  let ways = [1n];
  for (let thrown = 0; thrown < count; thrown += 1) ways = addDie(ways, sides);
  return {
    outcomes: ways.map((weight, index) => ({ value: count + index, weight })),
    total: BigInt(sides) ** BigInt(count),
  };
}

/**
 * Sorts the throws by their lowest kept face, and by how many dice lie above it. Those dice are
 * then ordinary smaller dice, standing on that face.
 */
function keepHighest(count: number, sides: number, kept: number, budget: Budget): Distribution {
  const stepsPerCase = (kept * sides) / 2 + 2 * count + STEPS_PER_OUTCOME;
  budget.spend(sides * kept * stepsPerCase, count * Math.log2(sides));
  const tally = new Tally();
  for (let lowest = 1; lowest <= sides; lowest += 1) {
    let waysAbove = [1n];
    let choices = 1n;
    for (let above = 0; above < kept; above += 1) {
      if (above > 0) {
        waysAbove = addDie(waysAbove, sides - lowest);
        choices = (choices * BigInt(count - above + 1)) / BigInt(above);
      }
      const rest = choices * waysAtOrBelow(lowest, count - above, count - kept);
      waysAbove.forEach((ways, index) => tally.add(kept * lowest + above + index, ways * rest));
    }
  }
  return tally.toDistribution();
}

/** The ways for `count` dice to show `face` or less, with no more than `dropped` showing less. */
function waysAtOrBelow(face: number, count: number, dropped: number): bigint {
  let sum = 0n;
  let ways = 1n;
  for (let below = 0; below <= dropped; below += 1) {
    sum += ways;
    ways = (ways * BigInt((count - below) * (face - 1))) / BigInt(below + 1);
  }
  return sum;
}

/** From the ways to make each total, lowest first, to the same with one more die: a moving sum. */
function addDie(ways: readonly bigint[], sides: number): bigint[] {
  const sums: bigint[] = [];
  let sum = 0n;
  for (let index = 0; index < ways.length + sides - 1; index += 1) {
    if (index < ways.length) sum += ways[index] ?? 0n;
    if (index >= sides) sum -= ways[index - sides] ?? 0n;
    sums.push(sum);
  }
  return sums;
}
