import { BOUNDS, refuseTooMuch } from '../limits.js';
import type { Line } from '../lines.js';
import type { Work } from '../work.js';
import { headerOf, spacedHeaderOf, type Header } from './columns.js';
import type { Fact, Phrase } from './facts.js';
import { passagesOf, type Passage } from './passages.js';
import { ProseReader } from './prose.js';
import { readRow, spacedCells } from './tables.js';

/** Everything that the lines say, in order. A line is a header, a row under one, or prose. */
export function* readFacts(lines: readonly Line[]): Work<Fact[]> {
  const passages = yield* passagesOf(lines);
  const prose = new ProseReader();
  const facts: Fact[] = [];
  let header: Header | undefined;

  for (const [index, passage] of passages.entries()) {
    yield;
    const { line, text, cells, style, afterGap } = passage;
    if (afterGap || style === 'heading') prose.endParagraph();
    const opened = cells ? headerOf(cells) : spacedHeaderOf(text);
    if (opened) {
      header = opened;
      prose.reset();
      continue;
    }

    const row = header && (yield* rowUnder(header, passage));
    // A spreadsheet's table outlasts an odd row. One set out with spaces has no other end.
    if (!row && !cells && style !== 'caption') header = undefined;
    for (const phrase of row ?? (yield* prose.read(text, passages[index + 1]?.text))) {
      const isTitle = phrase.kind === 'title' && phrase.style === 'plain';
      facts.push({ ...phrase, ...(isTitle && { style, afterGap }), line });
    }
    if (facts.length > BOUNDS.facts) refuseTooMuch(BOUNDS.facts, 'entry', 'entries');
  }
  return facts;
}

function* rowUnder(header: Header, { cells, text }: Passage): Work<Phrase[] | undefined> {
  if (cells) return yield* readRow(header, cells);
  if (/[:;]|, /.test(text)) return undefined;
  // With no marks between cells, a short row would put its figures under the wrong headings.
  const spaced = spacedCells(text);
  const needed = header.columns.findLastIndex(({ role }) => role !== 'unkept') + 1;
  const isWhole = spaced.length >= (header.kind === 'roster' ? needed : Math.min(needed, 3));
  return isWhole ? yield* readRow(header, spaced) : undefined;
}
