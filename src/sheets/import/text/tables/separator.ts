import type { Line } from '../../lines.js';
import { cellsOf, numberIn } from '../../rows.js';
import type { Work } from '../../work.js';
import { headerOf } from './columns.js';

/** In order of preference: `First Aid;35,0` would split at its comma too. */
const SEPARATORS = ['\t', ';', ','];
const SAMPLE_LINES = 60;
/** A header is strong evidence: rows below it may be anything. */
const HEADER_WEIGHT = 4;

/** What parts the cells, if the text is a spreadsheet's. Prose has commas, but not around bare numbers. */
export function* separatorOf(lines: readonly Line[]): Work<string | undefined> {
  const sample = lines.slice(0, SAMPLE_LINES);
  let best: { separator?: string; score: number } = { score: sample.length / 3 };
  for (const separator of SEPARATORS) {
    let score = 0;
    for (const { text } of sample) {
      yield;
      const cells = cellsOf(text, separator);
      if (headerOf(cells)) score += HEADER_WEIGHT;
      else if (cells.length > 1 && cells.some((cell) => numberIn(cell) !== undefined)) score += 1;
    }
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}
