import type { Ink, Pen } from '../drawing/pen.js';
import { COLOURS } from '../drawing/theme.js';
import type { Piece } from '../figures/figure.js';
import type { LocationState } from './view.js';

/** Diagonal lines enough to cover any figure. */
function stripes(slope: 1 | -1): string {
  const starts = Array.from({ length: 130 }, (_, index) => 7 * index - 455);
  return starts.map((x) => `M${x} -40l${340 * slope} 340`).join('');
}

const GAP = { stroke: COLOURS.ground, weight: 1.5 };

/** Plain, striped, cross-hatched or hollow: each state can be told without its colour. */
const LOOKS: Readonly<Record<LocationState, { ink: Ink; hatching?: string }>> = {
  unhurt: { ink: { ...GAP, fill: COLOURS.steel } },
  wounded: { ink: { ...GAP, fill: COLOURS.amber }, hatching: stripes(-1) },
  disabled: { ink: { ...GAP, fill: COLOURS.scarlet }, hatching: stripes(-1) + stripes(1) },
  severed: { ink: { fill: COLOURS.ground, stroke: COLOURS.rose, weight: 1.2, dash: [3, 2.5] } },
};

export function paintFlesh(pen: Pen, { outline, detail }: Piece, state: LocationState): void {
  const { ink, hatching } = LOOKS[state];
  pen.shape(outline, ink);
  if (hatching) {
    pen.inside(outline, () => pen.shape(hatching, { stroke: COLOURS.blood, weight: 1.2 }));
  }
  if (detail) pen.shape(detail, { stroke: COLOURS.ground, weight: 1.1 });
}
