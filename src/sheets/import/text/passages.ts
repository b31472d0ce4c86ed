/** Lines made ready to read: markup off, cells cut, and wrapped lines rejoined. */
import { unguarded } from '../../export/csv.js';
import type { Line } from '../lines.js';
import { numberIn, rowsOf } from '../rows.js';
import type { Work } from '../work.js';
import { isDecoration, isHeading, plain } from './markup.js';
import { separatorOf } from './tables/separator.js';

export interface Passage {
  readonly line: number;
  /** A row's cells are run together here, for when it is under no header. */
  text: string;
  readonly cells: readonly string[] | undefined;
  readonly style: 'heading' | 'plain' | 'caption';
  readonly afterGap: boolean;
}

export function* passagesOf(lines: readonly Line[]): Work<Passage[]> {
  const separator = yield* separatorOf(lines);
  const rows: readonly (Line & { cells?: readonly string[] })[] = separator
    ? yield* rowsOf(lines, separator)
    : lines;
  const passages: Passage[] = [];
  let afterGap = false;
  for (const row of rows) {
    yield;
    afterGap ||= row.afterGap;
    if (isDecoration(row.text)) continue;
    const cells: string[] = [];
    for (const cell of row.cells ?? drawnCells(row.text)) {
      yield;
      cells.push(plain(unguarded(cell)));
    }
    const passage: Passage = {
      line: row.number,
      text: runTogether(cells),
      cells: cells.length > 1 ? cells : undefined,
      style: isHeading(row.text) ? 'heading' : separator ? 'caption' : 'plain',
      afterGap,
    };
    if (passage.text === '') continue;
    const previous = passages.at(-1);
    if (previous) rejoin(previous, passage);
    passages.push(passage);
    afterGap = false;
  }
  return passages;
}

/** The cells of a table set in the midst of other text. */
function drawnCells(text: string): string[] {
  const row = text.trim();
  return /[|│]/.test(row) ? row.replace(/^[|│]|[|│]$/g, '').split(/[|│]/) : row.split('\t');
}

/** `Name | Ann | | STR | 12,0` → `Name: Ann; STR 12` */
function runTogether(cells: readonly string[]): string {
  const parts: string[] = [];
  let followsLabel = false;
  for (const cell of cells) {
    if (cell === '') continue;
    const isFigure = parts.length > 0 && /^[+(-]?\d/.test(cell);
    const joint: string = isFigure ? ' ' : followsLabel ? ': ' : '; ';
    const words = cell.replace(/(?<=.):$/, cells.length > 1 ? '' : ':');
    parts.push(
      joint,
      numberIn(cell) === undefined ? words : cell.replace(/[.,]0+(?!\d)/, '').replace(',', '.'),
    );
    followsLabel = joint === '; ' && !/[\d:]/.test(words);
  }
  return parts.slice(1).join('');
}

/** The words at the end of a line that have no figure yet. */
const DANGLING = /(?<=^|[,;:.] )\p{L}[^\d,;:.]{0,60}:?$/u;
const LONE_FIGURE = /^(?:\([^()\d]{1,40}\) )?\d{1,3} ?%?(?:[,;.]|$)/;
const REST_OF_NAME = /^[^\d,;:]{1,40}\d{1,3} ?%/;

/** Moves the start of a skill that a line break cut in two down to the rest of it. */
function rejoin(previous: Passage, next: Passage): void {
  if (previous.cells || next.cells || next.afterGap) return;
  const dangling = DANGLING.exec(previous.text);
  if (!dangling) return;
  const inList =
    /%[,;] $/.test(previous.text.slice(0, dangling.index)) && !dangling[0].endsWith(':');
  if (!LONE_FIGURE.test(next.text) && !(inList && REST_OF_NAME.test(next.text))) return;
  next.text = `${dangling[0]} ${next.text}`;
  previous.text = previous.text.slice(0, dangling.index).trim();
}
