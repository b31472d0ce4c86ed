import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceIn } from '../../../src/rules/dice/expression.js';
import { parseDice } from '../../../src/rules/dice/parse.js';
import { rangeOf } from '../../../src/rules/dice/range.js';
import { rollDice } from '../../../src/rules/dice/roll.js';
import { expressions } from './expressions.js';

test.each([
  ['7', 7, 7],
  ['2d6+2', 4, 14],
  ['-1d4', -4, -1],
  ['1d8-1d4', -3, 7],
  ['4d6kh3', 3, 18],
  ['2d20kl1', 1, 20],
  ['(1d6-3)*(1d6-4)', -9, 6],
  ['1d6/2', 0, 3],
  ['1d6/-1d2', -6, -1],
  ['0*-1d4', 0, 0],
])('%s runs from %i to %i', (text, min, max) => {
  expect(rangeOf(parseDice(text))).toEqual({ min, max });
});

test('a range is the lowest and highest of every way that the dice can fall', () => {
  fc.assert(
    fc.property(expressions(2), (expression) => {
      const sizes = diceIn(expression).flatMap(({ count, sides }) => Array(count).fill(sides));
      const ways = sizes.reduce((product, sides) => product * sides, 1);
      fc.pre(ways <= 5000);
      // Each way is a number whose digits, in the dice's own bases, are the faces.
      const totals = Array.from({ length: ways }, (_, way) => {
        let digits = way;
        return rollDice(expression, (sides) => {
          const face = 1 + (digits % sides);
          digits = Math.floor(digits / sides);
          return face;
        }).total;
      });
      expect(rangeOf(expression)).toEqual({ min: Math.min(...totals), max: Math.max(...totals) });
    }),
    { numRuns: 500 },
  );
});
