import { describe, expect, test } from 'vitest';
import { chiSquareTail, pearsonP } from '../../../src/rules/odds/chi-square.js';
import { poissonBinomialP } from '../../../src/rules/odds/poisson-binomial.js';

describe('chi-square', () => {
  test.each([
    [1, 3.841, 0.05],
    [2, 5.991, 0.05],
    [5, 11.07, 0.05],
    [5, 15.086, 0.01],
    [9, 2.088, 0.99],
    [9, 27.877, 0.001],
    [18, 34.805, 0.01],
    [19, 30.144, 0.05],
    [40, 63.691, 0.01],
  ])('with %i degrees of freedom, %d is the critical value for %d', (freedom, statistic, p) => {
    expect(chiSquareTail(statistic, freedom) / p).toBeCloseTo(1, 3);
  });

  test('a perfect fit is 1, and a hopeless one is 0', () => {
    expect(chiSquareTail(0, 5)).toBe(1);
    for (const statistic of [100, 1480, 1500, 95_000]) {
      expect(chiSquareTail(statistic, 5)).toBeCloseTo(0, 12);
    }
  });

  test('independent tables add their statistics and their degrees of freedom', () => {
    const coin = [60, 40].map((seen) => ({ seen, expected: 50 }));
    expect(pearsonP([coin])).toBeCloseTo(0.0455, 4);
    expect(pearsonP([coin, coin])).toBeCloseTo(Math.exp(-4), 12);
  });
});

describe('Poisson-binomial', () => {
  test.each([
    [10, 0, 2 / 1024],
    [10, 5, 1],
    [20, 15, 0.041389],
    [20, 5, 0.041389],
    [100, 60, 0.056888],
    [1000, 530, 0.062023],
    [5000, 5000, 0],
    [5000, 0, 0],
  ])('is the binomial test for %i fair coins and %i heads', (length, heads, p) => {
    const coins = Array.from({ length }, () => 0.5);
    expect(poissonBinomialP(coins, heads)).toBeCloseTo(p, 5);
  });

  test('weighs each trial by its own chance', () => {
    expect(poissonBinomialP([0.1, 0.2, 0.5], 3)).toBeCloseTo(2 * 0.01, 12);
    expect(poissonBinomialP([0.1, 0.2, 0.5], 2)).toBeCloseTo(2 * 0.15, 12);
    expect(poissonBinomialP([0.1, 0.2, 0.5], 0)).toBeCloseTo(2 * 0.36, 12);
  });

  test('finds nothing remarkable in what was certain', () => {
    expect(poissonBinomialP([1, 0, 1, 1, 0], 3)).toBe(1);
  });
});
