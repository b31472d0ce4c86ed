import type { LocationId } from '../../../rules/percentile/bodies.js';
import type { Point } from '../drawing/pen.js';

/** A place on a grid of cards, four across. Fractions are allowed. */
export type Slot = readonly [column: number, row: number];

/** A location's shape, in its figure's own units, with x = 0 down the middle of the picture. */
export interface Shape {
  /** An SVG path. Parts that overlap must run the same way round, or they cut holes. */
  readonly outline: string;
  /** An SVG path of lines drawn on top: an eye, or the ribs of a wing. */
  readonly detail?: string;
  /** Where the line from its card ends. */
  readonly pin: Point;
}

export interface Piece extends Shape {
  readonly id: LocationId;
  readonly card: Slot;
  readonly mirrored?: boolean;
}

export interface Figure {
  readonly seenFrom: 'behind' | 'above' | 'its right';
  /** Where its y = 0 falls among the cards, and how much it is enlarged. */
  readonly top: number;
  readonly zoom: number;
  /** The furthest from the eye first. */
  readonly pieces: readonly Piece[];
}

type Limb = 'leg' | 'hind-leg' | 'foreleg' | 'arm' | 'wing';

/** A right limb and its mirror image. From behind or above, its right is the viewer's right. */
export function pair(limb: Limb, right: Shape, [column, row]: Slot): Piece[] {
  return [
    { ...right, id: `right-${limb}`, card: [column, row] },
    { ...right, id: `left-${limb}`, card: [3 - column, row], mirrored: true },
  ];
}
