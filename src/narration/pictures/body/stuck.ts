import { allOf, count, tidy } from '../../../common/text.js';
import { fit } from '../drawing/fit.js';
import type { Pen, Point } from '../drawing/pen.js';
import { COLOURS, MARGIN, RIGHT } from '../drawing/theme.js';
import type { Panel } from '../picture.js';
import { nameOf, type SeenLocation } from './view.js';

/** Its point is at the origin, and its hilt up and to the right. */
const DAGGER = 'M0 0L2-5L10-13L7.5-15.5L9-17L12-14L16-18L18-16L14-12L17-9L15.5-7.5L13-10L5-2Z';
const LINE_HEIGHT = 16;
const LETTERING = { size: 11.5 };
const NAMES_SHOWN = 2;

/** A negative scale puts the hilt on the left. */
export function paintDagger(pen: Pen, point: Point, scale: number): void {
  const ink = { fill: COLOURS.ink, stroke: COLOURS.ground, weight: 1.2 };
  pen.at(point, () => pen.shape(DAGGER, ink), [scale, Math.abs(scale)]);
}

/** A line for each location with weapons stuck in it. */
export function stuckPanels(locations: readonly SeenLocation[]): Panel[] {
  const pierced = locations.filter(({ stuck }) => stuck.length > 0);
  return pierced.map((location, index) => {
    const place = nameOf(location);
    const weapons = tally(location.stuck);
    const names = weapons.map(({ name, times }) => name + times);
    return {
      height: LINE_HEIGHT + (index === pierced.length - 1 ? 6 : 0),
      alt: `Stuck in the ${place.toLowerCase()}: ${allOf(names)}.`,
      paint: (pen) => paintLine(pen, `${place}:`, weapons),
    };
  });
}

interface Tally {
  readonly name: string;
  readonly amount: number;
  /** ` ×3`, or nothing for one. */
  readonly times: string;
}

function tally(stuck: readonly string[]): Tally[] {
  return [...new Set(stuck)].map((name) => {
    const amount = stuck.filter((other) => other === name).length;
    return { name: tidy(name), amount, times: amount > 1 ? ` ×${amount}` : '' };
  });
}

function paintLine(pen: Pen, place: string, weapons: readonly Tally[]): void {
  const y = LINE_HEIGHT / 2;
  const bold = { ...LETTERING, bold: true };
  paintDagger(pen, [MARGIN, y + 6], 0.68);
  pen.text(place, [MARGIN + 17, y], bold);

  const x = MARGIN + 22 + pen.widthOf(place, bold);
  const shown = weapons.slice(0, NAMES_SHOWN);
  const others = weapons.slice(NAMES_SHOWN).reduce((sum, { amount }) => sum + amount, 0);
  const rest = others > 0 ? ` and ${count(others, 'other')}` : '';
  const share = (RIGHT - x - pen.widthOf(rest, LETTERING)) / shown.length;
  const names = shown.map(({ name, times }) => {
    const room = share - pen.widthOf(`${times}, `, LETTERING);
    return (fit(pen, name, room, LETTERING) ?? 'a weapon') + times;
  });
  pen.text(names.join(', ') + rest, [x, y], LETTERING);
}
