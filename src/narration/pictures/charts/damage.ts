import { fit } from '../drawing/fit.js';
import { decimal, percent, roundStep, span } from '../drawing/numbers.js';
import type { Box, Ink, Pen } from '../drawing/pen.js';
import { COLOURS, MARGIN, RIGHT } from '../drawing/theme.js';
import { pictureOf, type Panel, type Picture } from '../picture.js';
import { binsFor, harmfulRange, probabilityIn, type Bin, type Outcome } from './bins.js';
import { NOTE, paintBar, paintScale, TICK, TITLE, TITLE_AT } from './plot.js';

interface Series {
  readonly label: string;
  readonly mean: number;
  /** Including 0, for misses and for blows that were stopped. */
  readonly outcomes: readonly Outcome[];
}

/** One attack's damage, or that of two to compare. */
export interface DamageView {
  readonly series: readonly Series[];
}

const NO_DAMAGE: Bin = { from: -Infinity, to: 0 };
const KEY = { top: 34, line: 15, size: 11.5 };
const WIDEST_BIN = 40;

/** Light beside dark, so that two series can be told apart without colour. */
const inkOf = (series: number): Ink => ({ fill: series === 0 ? COLOURS.gold : COLOURS.azure });

export function damagePicture(view: DamageView): Picture {
  return pictureOf('damage.png', damagePanel(view, 230));
}

/**
 * A bar for no damage would flatten all the others, so that chance is written above the chart.
 * The bars keep their true heights: with it, they sum to 100%.
 */
export function damagePanel({ series }: DamageView, height: number): Panel {
  const top = KEY.top + series.length * KEY.line + 2;
  const plot = { x: MARGIN + 30, y: top, width: RIGHT - MARGIN - 30, height: height - top - 22 };
  const bins = binsFor(series.flatMap(({ outcomes }) => outcomes));
  return {
    height: bins.length > 0 ? height : top,
    alt: series.map(describe).join(' '),
    paint(pen) {
      pen.text('Damage', TITLE_AT, TITLE);
      pen.text(captionOf(bins), [RIGHT, TITLE_AT[1]], { ...NOTE, align: 'right' });
      for (const [index, one] of series.entries()) paintKey(pen, one, index);
      if (bins.length > 0) paintBars(pen, plot, bins, series);
    },
  };
}

function describe({ label, mean, outcomes }: Series): string {
  const harm = harmfulRange(outcomes);
  const range = harm ? `, otherwise ${span(harm)}` : '';
  const none = percent(probabilityIn(NO_DAMAGE, outcomes));
  return `${label}: mean damage ${decimal(mean)}, no damage ${none}${range}.`;
}

function captionOf([bin]: readonly Bin[]): string {
  if (!bin) return 'None can get through';
  const width = bin.to - bin.from + 1;
  return `Chance of each amount above 0${width > 1 ? `, in bands of ${decimal(width)}` : ''}`;
}

function paintKey(pen: Pen, { label, mean, outcomes }: Series, index: number): void {
  const y = KEY.top + index * KEY.line;
  const lettering = { size: KEY.size, bold: true };
  pen.box({ x: MARGIN, y: y - 5, width: 10, height: 10 }, inkOf(index), 2);
  pen.text(fit(pen, label, 124, lettering) ?? 'Attack', [MARGIN + 15, y], lettering);
  pen.text(`mean ${decimal(mean)}`, [156, y], { size: KEY.size, within: 76 });
  const none = `no damage ${percent(probabilityIn(NO_DAMAGE, outcomes))}`;
  pen.text(none, [RIGHT, y], { size: KEY.size, align: 'right' });
}

function paintBars(pen: Pen, plot: Box, bins: readonly Bin[], series: readonly Series[]): void {
  const columns = bins.map((bin) => ({
    bin,
    odds: series.map(({ outcomes }) => 100 * probabilityIn(bin, outcomes)),
  }));
  const most = Math.max(...columns.flatMap(({ odds }) => odds));
  const label = (value: number): string => `${decimal(value, 2)}%`;
  const yOf = paintScale(pen, plot, { most, finest: 0.01, label });

  const pitch = Math.min(WIDEST_BIN, plot.width / bins.length);
  const width = (0.82 * pitch) / series.length;
  const start = plot.x + (plot.width - pitch * bins.length) / 2;
  const labelWidth = pen.widthOf(`${bins.at(-1)?.to}`, TICK);
  const labelEvery = roundStep(Math.max(1, (labelWidth + 6) / pitch));
  for (const [index, { bin, odds }] of columns.entries()) {
    const left = start + index * pitch;
    for (const [which, value] of odds.entries()) {
      const bar = { x: left + 0.09 * pitch + which * width, y: yOf(value), width };
      if (value > 0) paintBar(pen, plot, bar, inkOf(which));
    }
    if (bin.to % (labelEvery * (bin.to - bin.from + 1)) !== 0) continue;
    // A single amount is named under its bar, and a band at its upper edge.
    const x = Math.min(
      left + (bin.from === bin.to ? pitch / 2 : pitch),
      RIGHT + 6 - labelWidth / 2,
    );
    pen.text(`${bin.to}`, [x, yOf(0) + 10], { ...TICK, align: 'center' });
  }
}
