import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  constant,
  dice,
  diceIn,
  distributionOf,
  meanOf,
  negation,
  operation,
  parseDice,
  rangeOf,
  rollDice,
  toNumber,
  TooComplexError,
} from '../../../src/rules/index.js';
import { chancesFrom, chancesIn, everySequence, written } from './enumerate.js';

const of = (text) => distributionOf(parseDice(text));

const groups = fc
  .tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(undefined, 'highest', 'lowest'),
    fc.nat(),
  )
  .map(([count, sides, which, n]) => ({
    ...dice(count, sides),
    ...(which && { keep: { which, count: 1 + (n % count) } }),
  }));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    groups,
    fc.integer({ min: -5, max: 5 }).map(constant),
    tie('expression').map(negation),
    fc
      .tuple(tie('expression'), fc.constantFrom('+', '-', '*', '/'), tie('expression'))
      .filter(([, sign, right]) => sign !== '/' || rangeOf(right).min * rangeOf(right).max > 0)
      .map(([left, sign, right]) => operation(left, sign, right)),
  ),
}));

const throwsOf = (tree) => diceIn(tree).reduce((n, { count, sides }) => n * sides ** count, 1);

describe('distributionOf', () => {
  test('agrees with rolling every possible sequence of dice', () => {
    const small = expression.filter((tree) => throwsOf(tree) <= 4000);
    fc.assert(
      fc.property(small, (tree) => {
        const totals = [...everySequence((roller) => rollDice(tree, roller).total)];
        const distribution = distributionOf(tree);
        expect(chancesIn(distribution)).toEqual(
          chancesFrom(totals.map(({ result }) => [result, 1n])),
        );
        expect(distribution.total).toBe(BigInt(totals.length));
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ['3d6', '21/2'],
    ['4d6kh3', '15869/1296'],
    ['2d20kh1', '553/40'],
    ['2d20kl1', '287/40'],
    ['-1d4', '-5/2'],
    ['1d4-1d4', '0/1'],
    ['1d6/2', '3/2'],
    ['50d100', '2525/1'],
  ])('the mean of %s is %s', (text, mean) => {
    expect(written(meanOf(of(text)))).toBe(mean);
  });

  test('loses no throw of dice far too many to enumerate', () => {
    const { outcomes, total } = of('20d20kh10');
    expect(total).toBe(20n ** 20n);
    expect(outcomes[0]).toEqual({ value: 10, weight: 1n });
  });

  test.each(['1000d1000000', '1d1000000', '1000d6', '1000d100kh500', 'd1000*d1000', 'd500*d500'])(
    'refuses %s',
    (text) => {
      expect(() => of(text)).toThrow(TooComplexError);
    },
  );
});

test.each([
  [0n, 1n, 0],
  [1n, 3n, 1 / 3],
  [-5n, 2n, -2.5],
  [10n ** 30n, 1n, 1e30],
  [1n, 2n ** 200n, 2 ** -200],
  [6n ** 1000n, 6n ** 1001n, 1 / 6],
])('toNumber, case %#', (numerator, denominator, expected) => {
  expect(toNumber({ numerator, denominator })).toBe(expected);
});
