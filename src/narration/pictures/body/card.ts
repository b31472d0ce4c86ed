import { capitalise } from '../../../common/text.js';
import { span } from '../drawing/numbers.js';
import type { Box, Ink, Pen, Point } from '../drawing/pen.js';
import { COLOURS } from '../drawing/theme.js';
import type { Slot } from '../figures/figure.js';
import { fraction, nameOf, type LocationState, type SeenLocation } from './view.js';

const CARD = { width: 84, height: 50 };
const PADDING = 5;
const LINE = CARD.width - 2 * PADDING;
const SHIELD = 'M0-9.5Q5-7 9.5-7.5V0Q9 7 0 10.5Q-9 7-9.5 0V-7.5Q-5-7 0-9.5Z';

const LOOKS: Readonly<Record<LocationState, { ink: Ink; text: string; aside: string }>> = {
  unhurt: { ink: { fill: COLOURS.card }, text: COLOURS.ink, aside: COLOURS.muted },
  wounded: { ink: { fill: COLOURS.amber }, text: COLOURS.ground, aside: COLOURS.ground },
  disabled: { ink: { fill: COLOURS.red }, text: COLOURS.ink, aside: COLOURS.ink },
  severed: {
    ink: { fill: COLOURS.ground, stroke: COLOURS.rose, weight: 1.2, dash: [4, 3] },
    text: COLOURS.rose,
    aside: COLOURS.rose,
  },
};

export function cardAt([column, row]: Slot): Box {
  return { x: 6 + column * (CARD.width + 4), y: row * (CARD.height + 6), ...CARD };
}

export function paintCard(pen: Pen, card: Box, location: SeenLocation): void {
  const { state, points, armour } = location;
  const { ink, text: colour, aside } = LOOKS[state];
  pen.box(card, ink, 6);
  pen.at([card.x + PADDING, card.y], () => {
    pen.text(nameOf(location), [0, 9.5], { size: 11.5, colour, within: LINE });
    pen.text(span(location), [0, 42], { size: 10, colour: aside });

    const within = armour === undefined ? LINE : LINE - 22;
    if (points) pen.text(fraction(points), [0, 26], { size: 16, bold: true, colour, within });
    else {
      pen.text(capitalise(state), [0, 26], { size: 13, bold: state !== 'unhurt', colour, within });
    }

    if (points && state !== 'unhurt') {
      pen.text(state, [LINE + 1, 42], { size: 10, bold: true, colour, align: 'right', within: 43 });
    }
    if (armour !== undefined) paintArmour(pen, [LINE - 9, 26], armour);
  });
}

function paintArmour(pen: Pen, centre: Point, armour: number): void {
  paintShield(pen, centre, 0.92, armour > 0 ? COLOURS.silver : COLOURS.rule);
  const colour = armour > 0 ? COLOURS.ground : COLOURS.ink;
  pen.text(`${armour}`, centre, { size: 12, bold: true, colour, align: 'center', within: 16 });
}

export function paintShield(
  pen: Pen,
  centre: Point,
  scale: number,
  fill: string = COLOURS.silver,
): void {
  const ink = { fill, stroke: COLOURS.ground, weight: 0.7 };
  pen.at(centre, () => pen.shape(SHIELD, ink), [scale, scale]);
}
