import { dotted } from '../../../common/text.js';
import type { BodyName } from '../../../rules/percentile/bodies.js';
import { span } from '../drawing/numbers.js';
import type { Box, Pen, Point } from '../drawing/pen.js';
import { COLOURS, MARGIN, RIGHT, WIDTH } from '../drawing/theme.js';
import type { Figure, Piece } from '../figures/figure.js';
import { FIGURES } from '../figures/figures.js';
import type { Panel } from '../picture.js';
import { cardAt, paintCard, paintShield } from './card.js';
import { paintFlesh } from './flesh.js';
import { paintDagger } from './stuck.js';
import { fraction, nameOf, type SeenLocation } from './view.js';

const KEY = { size: 10.5, colour: COLOURS.muted };

/** The figure, with a card for each location and a line from each card to its place. */
export function anatomyPanel(body: BodyName, locations: readonly SeenLocation[]): Panel {
  const figure = FIGURES[body];
  const parts = figure.pieces.flatMap((piece) =>
    locations
      .filter(({ id }) => id === piece.id)
      .map((location) => ({
        piece,
        location,
        card: cardAt(piece.card),
        pin: pinOf(figure, piece),
      })),
  );
  const bottom = Math.max(...parts.map(({ card }) => card.y + card.height));
  return {
    height: bottom + 24,
    alt: locations.map(describe).join(' '),
    paint(pen) {
      for (const { piece, location } of parts) {
        const scale: Point = [piece.mirrored ? -figure.zoom : figure.zoom, figure.zoom];
        pen.at(originOf(figure), () => paintFlesh(pen, piece, location.state), scale);
      }
      for (const { location, card, pin } of parts) {
        paintLeader(pen, card, pin);
        if (location.stuck.length > 0) paintDagger(pen, pin, pin[0] < WIDTH / 2 ? -1.3 : 1.3);
      }
      for (const { location, card, pin } of parts) {
        paintCard(pen, card, location);
        paintPin(pen, pin, location);
      }
      paintKey(pen, bottom + 12, figure, locations);
    },
  };
}

function describe(location: SeenLocation): string {
  const { state, points, armour } = location;
  const facts = [state, points && fraction(points), armour !== undefined && `armour ${armour}`];
  return `${nameOf(location)} (${span(location)}): ${facts.filter(Boolean).join(', ')}.`;
}

const originOf = ({ top }: Figure): Point => [WIDTH / 2, top];

function pinOf(figure: Figure, { pin: [x, y], mirrored }: Piece): Point {
  const [left, top] = originOf(figure);
  return [left + (mirrored ? -x : x) * figure.zoom, top + y * figure.zoom];
}

function paintLeader(pen: Pen, card: Box, pin: Point): void {
  const clamp = (value: number, from: number, length: number): number =>
    Math.min(Math.max(value, from + length / 4), from + (3 * length) / 4);
  const start: Point = [clamp(pin[0], card.x, card.width), clamp(pin[1], card.y, card.height)];
  pen.line([start, pin], { stroke: COLOURS.ground, weight: 2.2 });
  pen.line([start, pin], { stroke: COLOURS.muted });
}

/** One of a pair is lettered R or L, so that nobody need work out which way the figure faces. */
function paintPin(pen: Pen, pin: Point, location: SeenLocation): void {
  const side = /^(?:Right|Left)/.exec(nameOf(location))?.[0].charAt(0);
  pen.disc(pin, side ? 5.5 : 2.2, { fill: COLOURS.ink, stroke: COLOURS.ground });
  if (side) pen.text(side, pin, { size: 9.5, bold: true, colour: COLOURS.ground, align: 'center' });
}

function paintKey(pen: Pen, y: number, figure: Figure, locations: readonly SeenLocation[]): void {
  pen.text(dotted(`Seen from ${figure.seenFrom}`, 'small numbers are the d20'), [MARGIN, y], KEY);
  if (locations.every(({ armour }) => armour === undefined)) return;
  pen.text('armour', [RIGHT, y], { ...KEY, align: 'right' });
  paintShield(pen, [RIGHT - pen.widthOf('armour', KEY) - 9, y], 0.6);
}
