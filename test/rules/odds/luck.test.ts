import { describe, expect, test } from 'vitest';
import { D100_FACES, judgeLuck } from '../../../src/rules/index.js';
import { seeded } from '../../support/dice.js';

const skillRoll = (face, chance = 50, reading = 'macy') => ({ die: 100, face, chance, reading });
const plainRoll = (die, face) => ({ die, face, successes: die / 2, succeeded: face > die / 2 });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('judgeLuck', () => {
  test('counts each roll against its own chance and reading', () => {
    const luck = judgeLuck([skillRoll(33), skillRoll(33, 20, 'classic'), plainRoll(6, 6)]);
    expect(luck.rolls).toBe(3);
    expect(luck.successes).toEqual({ seen: 2, expected: expect.closeTo(1.2) });
    expect(luck.grades).toEqual({
      critical: { seen: 1, expected: 0.05 },
      special: { seen: 0, expected: 0.17 },
      success: { seen: 0, expected: 0.48 },
      failure: { seen: 1, expected: 1.19 },
      fumble: { seen: 0, expected: 0.11 },
    });
  });

  test('gives a histogram for each die, the most thrown first and the d100 in tens', () => {
    const rolls = [plainRoll(6, 2), skillRoll(10), skillRoll(11), plainRoll(100, 100)];
    const [d100, d6] = judgeLuck(rolls).histograms;
    expect(d100.bins.map(({ seen }) => seen)).toEqual([1, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
    expect(d100.bins.at(-1)).toEqual({ from: 91, to: 100, seen: 1, expected: 0.3 });
    expect(d6.bins[1]).toEqual({ from: 2, to: 2, seen: 1, expected: 1 / 6 });
  });

  test('finds every face once to be just as expected', () => {
    expect(judgeLuck(D100_FACES.map((face) => skillRoll(face)))).toMatchObject({
      fortune: { verdict: 'ordinary', p: 1 },
      fairness: { verdict: 'fair', p: 1, needed: 0 },
    });
  });

  test.each([
    [19, 1, 'too-few'],
    [20, 1, 'lucky'],
    [20, 90, 'unlucky'],
  ])('calls %i rolls of %i %s', (length, face, verdict) => {
    expect(judgeLuck(times(length, () => skillRoll(face))).fortune.verdict).toBe(verdict);
  });

  test.each([
    ['no rolls', [], 50],
    ['49 d100s', times(49, () => skillRoll(1)), 1],
    ['60 d20s', times(60, () => plainRoll(20, 1)), 40],
    ['30 d100s and 25 d6s', times(55, (n) => (n < 30 ? skillRoll(1) : plainRoll(6, 1))), 5],
  ])('cannot judge the dice from %s', (_, rolls, needed) => {
    expect(judgeLuck(rolls).fairness).toEqual({ verdict: 'too-few', p: undefined, needed });
  });

  test('passes 5,000 rolls of fair dice', () => {
    const roll = seeded(1);
    const rolls = times(5000, (n) =>
      n % 5 ? skillRoll(roll(100), roll(120)) : plainRoll(20, roll(20)),
    );
    expect(judgeLuck(rolls)).toMatchObject({
      fortune: { verdict: 'ordinary' },
      fairness: { verdict: 'fair' },
    });
  });

  test('raises false alarms about as often as its thresholds say', () => {
    const roll = seeded(2);
    const tables = times(1000, () => judgeLuck(times(100, () => skillRoll(roll(100)))));
    const suspected = tables.filter(({ fairness }) => fairness.verdict !== 'fair').length;
    const remarked = tables.filter(({ fortune }) => fortune.verdict !== 'ordinary').length;
    expect(suspected).toBeGreaterThan(2);
    expect(suspected).toBeLessThan(20);
    expect(remarked).toBeGreaterThan(15);
    expect(remarked).toBeLessThan(60);
  });

  test.each([
    ['a d100 that leans low', (roll) => skillRoll(Math.min(roll(100), roll(200)))],
    ['a ones die that favours 0', (roll) => skillRoll(roll(6) > 1 ? roll(100) : 10 * roll(10))],
    ['a d6 that favours 6', (roll) => plainRoll(6, Math.min(6, roll(7)))],
  ])('flags %s', (_, loaded) => {
    const roll = seeded(3);
    expect(judgeLuck(times(500, () => loaded(roll))).fairness.verdict).toBe('suspect');
  });
});
