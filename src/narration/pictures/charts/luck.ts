import { count } from '../../../common/text.js';
import { decimal, span } from '../drawing/numbers.js';
import type { Box, Pen, Point } from '../drawing/pen.js';
import { COLOURS, MARGIN, RIGHT } from '../drawing/theme.js';
import { pictureOf, type Picture } from '../picture.js';
import type { Bin } from './bins.js';
import { NOTE, paintBar, paintRule, paintScale, TICK, TITLE, TITLE_AT } from './plot.js';

interface Tally extends Bin {
  readonly seen: number;
  readonly expected: number;
}

interface LuckView {
  readonly die: number;
  readonly bins: readonly Tally[];
}

const PLOT: Box = { x: MARGIN + 28, y: 46, width: RIGHT - MARGIN - 28, height: 152 };
const SEEN = { fill: COLOURS.azure };
const EXPECTED = { stroke: COLOURS.gold, weight: 2, dash: [6, 3] };

/** How often each face or band of faces came up, against how often a fair die would show it. */
export function luckPicture({ die, bins }: LuckView): Picture {
  const rolls = bins.reduce((sum, { seen }) => sum + seen, 0);
  const title = `${count(rolls, 'roll')} of the d${die}`;
  const figures = bins.map((bin) => `${span(bin)}: ${bin.seen} (${decimal(bin.expected)})`);
  return pictureOf('luck.png', {
    height: PLOT.y + PLOT.height + 32,
    alt: `${title}. Times seen, and in brackets expected. ${figures.join('; ')}.`,
    paint(pen) {
      pen.text(title, TITLE_AT, { ...TITLE, within: 210 });
      paintKey(pen);
      paintHistogram(pen, bins);
    },
  });
}

function paintKey(pen: Pen): void {
  const y = TITLE_AT[1];
  pen.box({ x: RIGHT - 120, y: y - 5, width: 10, height: 10 }, SEEN, 2);
  pen.text('Seen', [RIGHT - 106, y], NOTE);
  paintRule(pen, [RIGHT - 67, y], 15, EXPECTED);
  pen.text('Expected', [RIGHT, y], { ...NOTE, align: 'right' });
}

function paintHistogram(pen: Pen, bins: readonly Tally[]): void {
  const most = Math.max(...bins.flatMap(({ seen, expected }) => [seen, expected]));
  const label = (value: number): string => value.toLocaleString('en', { notation: 'compact' });
  const yOf = paintScale(pen, PLOT, { most, finest: 1, label });
  const pitch = PLOT.width / bins.length;
  const centred = { ...TICK, align: 'center', within: pitch - 2 } as const;
  // Text may shrink a little to fit its column, but not until it cannot be read.
  const allFit = (texts: readonly string[]): boolean =>
    texts.every((text) => 0.85 * pen.widthOf(text, TICK) <= centred.within);
  const countsFit = allFit(bins.map(({ seen }) => `${seen}`));
  const spansFit = allFit(bins.map(span));

  const expectation: Point[] = [];
  for (const [index, bin] of bins.entries()) {
    const { from, to, seen, expected } = bin;
    const left = PLOT.x + index * pitch;
    const middle = left + pitch / 2;
    const bar = { x: left + 0.1 * pitch, y: yOf(seen), width: 0.8 * pitch };
    if (seen > 0) paintBar(pen, PLOT, bar, SEEN);
    expectation.push([left, yOf(expected)], [left + pitch, yOf(expected)]);

    // A count sits on its bar, unless the expected line would strike it out.
    const struck = seen < expected && yOf(seen) - yOf(expected) < 15;
    const above = yOf(struck ? expected : seen) - 8;
    if (countsFit) pen.text(`${seen}`, [middle, above], { ...centred, colour: COLOURS.ink });
    const lines = spansFit || from === to ? [span(bin)] : [`${from}`, `${to}`];
    lines.forEach((line, row) => pen.text(line, [middle, yOf(0) + 10 + 12 * row], centred));
  }
  pen.line(expectation, { ...EXPECTED, stroke: COLOURS.ground, weight: 3.5 });
  pen.line(expectation, EXPECTED);
}
