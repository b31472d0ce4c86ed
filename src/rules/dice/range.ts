import { ARITHMETIC, type Expression, type Operator } from './expression.js';

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The exact lowest and highest totals of an expression. */
export function rangeOf(expression: Expression): Range {
  switch (expression.kind) {
    case 'number':
      return { min: expression.value, max: expression.value };
    case 'dice': {
      const kept = expression.keep?.count ?? expression.count;
      return { min: kept, max: kept * expression.sides };
    }
    case 'negation':
      return combineRanges({ min: 0, max: 0 }, '-', rangeOf(expression.operand));
    case 'operation':
      return combineRanges(
        rangeOf(expression.left),
        expression.operator,
        rangeOf(expression.right),
      );
  }
}

/**
 * The two sides share no dice, and every operator is monotonic in each side (a divisor never
 * crosses 0), so the extremes lie at the corners.
 */
function combineRanges(left: Range, operator: Operator, right: Range): Range {
  const apply = ARITHMETIC[operator];
  const [a, b] = [apply(left.min, right.min), apply(left.min, right.max)];
  const [c, d] = [apply(left.max, right.min), apply(left.max, right.max)];
  return { min: Math.min(a, b, c, d), max: Math.max(a, b, c, d) };
}
