import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binsFor, probabilityIn } from '../../../src/narration/pictures/charts/bins.js';
import { percent } from '../../../src/narration/pictures/drawing/numbers.js';
import {
  damagePicture,
  gridPicture,
  luckPicture,
  oddsPicture,
} from '../../../src/narration/pictures/index.js';
import { HOUSE_RULE_CHOICES } from '../../../src/rules/percentile/house-rules.js';
import { difference, faultsOf } from './pixels.js';

/** No damage with the given probability, and otherwise any of `from` to `to` alike. */
function series(label, none, from, to) {
  const length = to - from + 1;
  const hits = Array.from({ length }, (_, index) => ({
    value: from + index,
    probability: (1 - none) / length,
  }));
  const mean = ((1 - none) * (from + to)) / 2;
  return { label, mean, outcomes: [{ value: 0, probability: none }, ...hits] };
}

const SPLIT = { series: [series('Split', 0.25, 2, 14), series('Unsplit', 0.5, 2, 7)] };

describe('the grid', () => {
  test('names the faces of the rare grades and counts them all', () => {
    expect(gridPicture(50, 'macy').alt).toBe(
      'The d100 at 50%, Macy reading. Critical 4% (11 22 33 44). ' +
        'Special 14% (01 02 03 04 05 06 07 08 09 10 20 30 40 50). Hit 32%. Miss 44%. ' +
        'Fumble 6% (55 66 77 88 99 00).',
    );
  });

  test('fits an embed', async () => {
    expect(await faultsOf(gridPicture(50, 'macy'))).toEqual([]);
  });

  test('shows ten more hits in greyscale', async () => {
    const [lower, higher] = [50, 60].map((chance) => gridPicture(chance, 'macy'));
    expect(await difference(lower, higher)).toBeGreaterThan(10_000);
  });
});

describe('the odds', () => {
  test.each(HOUSE_RULE_CHOICES.reading)('fit an embed at any chance under %s', async (reading) => {
    for (const chance of [0, 50, 120, 1000]) {
      expect(await faultsOf(oddsPicture({ chance, reading, damage: SPLIT }))).toEqual([]);
    }
  });

  test.each([
    ['macy', 'Macy critical 4%, special 14%, fumble 6%'],
    ['classic', 'Macy critical 4%, special 14%, fumble 6%'],
    ['macy-fives', 'Macy fives critical 4%, special 10%, fumble 6%'],
  ])('under %s set the Conventions beside classic', (reading, conventions) => {
    expect(oddsPicture({ chance: 50, reading }).alt).toContain(
      `${conventions}; Classic critical 2%, special 8%, fumble 4%.`,
    );
  });

  test('speak of damage only if it is given', () => {
    const view = { chance: 50, reading: 'macy' };
    expect(oddsPicture(view).alt).not.toContain('damage');
    expect(oddsPicture({ ...view, damage: SPLIT }).alt).toContain(damagePicture(SPLIT).alt);
  });
});

describe('damage', () => {
  test('gives the mean, the chance of none and the range of each series', () => {
    expect(damagePicture(SPLIT).alt).toBe(
      'Split: mean damage 6, no damage 25.0%, otherwise 2–14. ' +
        'Unsplit: mean damage 2.3, no damage 50.0%, otherwise 2–7.',
    );
  });

  test.each([
    ['none at all', [series('Fist', 1, 1, 3)]],
    ['one certain amount', [series('Trap', 0, 7, 7)]],
    ['next to none', [series('Pin', 1 - 1e-12, 1, 3)]],
    ['thousands', [series('W'.repeat(60), 0.05, 1, 20_000), series('剣', 0.5, 900, 6000)]],
  ])('of %s fits an embed', async (_, awkward) => {
    expect(await faultsOf(damagePicture({ series: awkward }))).toEqual([]);
  });

  test('keeps its shape in sight when nearly every attack misses', async () => {
    const [flat, peaked] = [series('Bow', 0.99, 1, 10), series('Bow', 0.99, 1, 10)];
    peaked.outcomes[1].probability += peaked.outcomes[2].probability;
    peaked.outcomes[2].probability = 0;
    const [one, other] = [flat, peaked].map((only) => damagePicture({ series: [only] }));
    expect(await difference(one, other)).toBeGreaterThan(20_000);
  });

  test('is binned without losing or repeating any outcome', () => {
    const amount = fc.integer({ min: 1, max: 3000 });
    fc.assert(
      fc.property(amount, amount, (from, more) => {
        const { outcomes } = series('Any', 0.4, from, from + more - 1);
        const bins = binsFor(outcomes);
        expect(bins.length).toBeLessThanOrEqual(31);
        expect(bins.reduce((sum, bin) => sum + probabilityIn(bin, outcomes), 0)).toBeCloseTo(
          0.6,
          9,
        );
      }),
    );
  });

  test.each([
    [0, '0.0%'],
    [0.0001, '<0.1%'],
    [1 / 3, '33.3%'],
    [0.9999, '>99.9%'],
    [1 - Number.EPSILON, '100.0%'],
  ])('with a probability of %d reads %s', (probability, text) => {
    expect(percent(probability)).toBe(text);
  });
});

describe('luck', () => {
  function luck(die, counts) {
    const width = die / counts.length;
    const expected = counts.reduce((sum, seen) => sum + seen) / counts.length;
    const bins = counts.map((seen, index) => ({
      from: index * width + 1,
      to: (index + 1) * width,
      seen,
      expected,
    }));
    return luckPicture({ die, bins });
  }

  test('gives every count beside what was expected', () => {
    expect(luck(6, [1, 0, 2, 3, 1, 2]).alt).toBe(
      '9 rolls of the d6. Times seen, and in brackets expected. ' +
        '1: 1 (1.5); 2: 0 (1.5); 3: 2 (1.5); 4: 3 (1.5); 5: 1 (1.5); 6: 2 (1.5).',
    );
  });

  test.each([
    [6, 6, 0],
    [20, 20, 1],
    [100, 10, 25],
    [100, 20, 1_000_000],
  ])('of a d%i in %i bins of %i fits an embed', async (die, bins, seen) => {
    expect(await faultsOf(luck(die, Array(bins).fill(seen)))).toEqual([]);
  });

  test('shows which way a die leans', async () => {
    const counts = [30, 10, 10, 10, 10, 10];
    expect(await difference(luck(6, counts), luck(6, counts.toReversed()))).toBeGreaterThan(20_000);
  });
});
