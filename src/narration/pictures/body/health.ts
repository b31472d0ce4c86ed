import { capitalise, spaced } from '../../../common/text.js';
import type { Pen } from '../drawing/pen.js';
import { COLOURS, MARGIN, RIGHT } from '../drawing/theme.js';
import type { Panel } from '../picture.js';
import { fraction, type BodyView, type Points } from './view.js';

const BAR = { x: MARGIN, y: 31, width: RIGHT - MARGIN, height: 6 };
const HEADLINE = { size: 16, bold: true };

/** The state in words and, if they may be seen, the total hit points as a figure and a bar. */
export function healthPanel({ body, state, total }: BodyView): Panel {
  const points = total ? ` Hit points ${fraction(total)}.` : '';
  return {
    height: total ? 46 : 36,
    alt: `${capitalise(spaced(body))} body. ${state}.${points}`,
    paint(pen) {
      const taken = total ? paintTotal(pen, total) : 0;
      pen.text(state, [MARGIN, 18], { ...HEADLINE, within: BAR.width - taken });
    },
  };
}

/** Returns how much of the headline it took. */
function paintTotal(pen: Pen, total: Points): number {
  const share = total.left > 0 ? Math.min(1, total.left / total.full) : 0;
  const fill = share > 0.5 ? COLOURS.teal : COLOURS.amber;
  pen.box(BAR, { fill: COLOURS.rule }, 3);
  pen.box({ ...BAR, width: share * BAR.width }, { fill }, 3);

  const label = `${fraction(total)} HP`;
  pen.text(label, [RIGHT, 18], { ...HEADLINE, align: 'right' });
  return pen.widthOf(label, HEADLINE) + MARGIN;
}
