import fc from 'fast-check';
import { constant, dice, negation, operation } from '../../../src/rules/dice/expression.js';

const upTo = (max) => fc.integer({ min: 1, max });
const plain = fc.tuple(upTo(2), upTo(4)).map(([count, sides]) => dice(count, sides));
const keeping = fc
  .tuple(upTo(3), fc.constantFrom('highest', 'lowest'), upTo(2))
  .map(([sides, which, count]) => ({ ...dice(2, sides), keep: { which, count } }));
const leaf = fc.oneof(plain, keeping, fc.nat(9).map(constant));
const neverZero = fc.oneof(plain, plain.map(negation), upTo(9).map(constant));

/** Valid expression trees of small dice, at most `depth` operators deep. */
export function expressions(depth) {
  if (depth === 0) return leaf;
  const inner = expressions(depth - 1);
  return fc.oneof(
    leaf,
    inner.map(negation),
    fc.tuple(inner, fc.constantFrom('+', '-', '*'), inner).map((parts) => operation(...parts)),
    fc.tuple(inner, neverZero).map(([left, right]) => operation(left, '/', right)),
  );
}
