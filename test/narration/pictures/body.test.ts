import { describe, expect, test } from 'vitest';
import { cardAt } from '../../../src/narration/pictures/body/card.js';
import { FIGURES } from '../../../src/narration/pictures/figures/figures.js';
import { bodyPicture } from '../../../src/narration/pictures/index.js';
import { BODIES, BODY_NAMES } from '../../../src/rules/percentile/bodies.js';
import { decode, difference, faultsOf } from './pixels.js';

const STATES = ['unhurt', 'wounded', 'disabled', 'severed'];

const foe = (body, changes = {}) => ({
  body,
  state: 'Wounded',
  locations: BODIES[body].map(({ id }) => ({ id, state: 'unhurt', stuck: [], ...changes[id] })),
});

function known(body, changes) {
  const view = foe(body, changes);
  const secrets = { points: { left: 5, full: 5 }, armour: 2 };
  const locations = view.locations.map((location) => ({ ...secrets, ...location }));
  return { ...view, total: { left: 9, full: 14 }, locations };
}

const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));
const stuckInHead = (...stuck) => bodyPicture(foe('humanoid', { head: { stuck } }));

describe.each(BODY_NAMES)('%s', (body) => {
  const ids = BODIES[body].map(({ id }) => id);

  test('has one piece for each of its locations', () => {
    expect(FIGURES[body].pieces.map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
  });

  test('has no card on top of another', () => {
    const cards = FIGURES[body].pieces.map(({ id, card }) => ({ id, ...cardAt(card) }));
    const overlap = ([a, b]) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
    expect(pairsOf(cards).filter(overlap)).toEqual([]);
  });

  test('fits an embed, as its owner and as its foes see it', async () => {
    expect(await faultsOf(bodyPicture(known(body)))).toEqual([]);
    expect(await faultsOf(bodyPicture(foe(body)))).toEqual([]);
  });

  test('fits an embed with the largest numbers and a crowd of weapons everywhere', async () => {
    const stuck = ['W'.repeat(60), '剣'.repeat(60), '😀'.repeat(30), 'سيف', '', 'a\0\ud800'];
    const worst = { state: 'disabled', points: { left: -999, full: 999 }, armour: 999, stuck };
    const picture = bodyPicture(known(body, Object.fromEntries(ids.map((id) => [id, worst]))));
    expect(await faultsOf(picture)).toEqual([]);
    expect(picture.alt.match(/disabled, −999\/999, armour 999/g)).toHaveLength(ids.length);
  });

  test("says nothing of a foe's hit points or armour", () => {
    const { alt } = bodyPicture(foe(body, { head: { state: 'wounded' } }));
    expect(alt.replaceAll(/\([\d–]+\)/g, '')).not.toMatch(/\d|points|armour/i);
  });
});

test.each(pairsOf(STATES))('a limb that is %s differs from one %s in greyscale', async (a, b) => {
  const [one, other] = await Promise.all(
    [a, b].map((state) => decode(bodyPicture(foe('humanoid', { 'right-leg': { state } })))),
  );
  // Between the two columns of cards there is only the figure, whose right is the viewer's.
  const changed = (from, to) =>
    one.grey.filter((value, pixel) => {
      const x = pixel % one.width;
      return from <= x && x < to && Math.abs(value - other.grey[pixel]) > 40;
    }).length;
  expect(changed(360, 520)).toBeGreaterThan(1000);
  expect(changed(0, 350)).toBe(0);
});

test.each([
  ['points', { points: { left: 3, full: 5 } }],
  ['armour', { armour: 7 }],
])("a location's %s are drawn", async (_, head) => {
  const [before, after] = [known('snake'), known('snake', { head })].map(bodyPicture);
  expect(await difference(before, after)).toBeGreaterThan(20);
});

test('the alt text gives every fact', () => {
  const view = known('snake', {
    tail: { state: 'severed', points: { left: -7, full: 5 }, armour: 0 },
    head: { state: 'wounded', points: { left: 3, full: 5 }, stuck: ['Arrow', 'Pike', 'Arrow'] },
  });
  expect(bodyPicture(view).alt).toBe(
    'Snake body. Wounded. Hit points 9/14. Tail (1–6): severed, −7/5, armour 0. ' +
      'Body (7–14): unhurt, 5/5, armour 2. Head (15–20): wounded, 3/5, armour 2. ' +
      'Stuck in the head: Arrow ×2 and Pike.',
  );
});

describe("a stuck weapon's name", () => {
  test('is drawn in any script that the font has', async () => {
    expect(await difference(stuckInHead('Копьё'), stuckInHead('Δόρυ'))).toBeGreaterThan(100);
  });

  test('gives way to plain words if it cannot be drawn, but stays in the alt text', async () => {
    // Private-use characters, which no system font can supply either.
    const name = '\u{10f000}\u{10f001}';
    expect(await difference(stuckInHead(name), stuckInHead('a weapon'))).toBe(0);
    expect(stuckInHead(name).alt).toContain(name);
  });

  test('stops short of the edge', async () => {
    const { grey, width } = await decode(stuckInHead('W'.repeat(60)));
    expect(new Set(grey.filter((_, pixel) => pixel % width >= width - 8)).size).toBe(1);
  });
});
