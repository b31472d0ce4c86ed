/** Reads the rows under a header. */
import type { Work } from '../../work.js';
import type { Header } from './columns.js';
import { unread, type Phrase } from '../facts.js';
import { readListRow } from './lists.js';
import type { Passage } from '../passages.js';
import { readRosterRow } from './roster.js';

const TOTALS = /^(?:(?:sub|grand )?totals?|sum):?$/i;
const FIGURE = /^(?:[(+-]?\d[\d.,/%)+-]*|\d*d\d.*|[-–—]+(?:\/\d+)?|n\/a)$/i;
/** A weapon's size or reach. */
const GRADE = /^(?:[TSMLHE]|VL|BE)$/;

/** Nothing if the passage is not a row of this table. */
export function* readRow(header: Header, passage: Passage): Work<Phrase[] | undefined> {
  const texts = passage.cells ?? spacedRow(header, passage.text);
  if (!texts) return undefined;
  if (TOTALS.test(texts[0] ?? '')) return [unread(passage.text)];

  const cells = header.columns.map((column, at) => ({ ...column, text: texts[at] ?? '' }));
  const phrases = header.kind === 'roster' ? yield* readRosterRow(cells) : readListRow(cells);
  const overflow = texts.slice(cells.length).filter(Boolean).join(' ');
  return phrases && overflow ? [...phrases, unread(overflow)] : phrases;
}

/** With no marks between its cells, a short row would put figures under the wrong headings. */
function spacedRow({ kind, columns }: Header, text: string): string[] | undefined {
  if (/[:;]|, /.test(text)) return undefined;
  const hasGrades = columns.some(({ role }) => role === 'grade');
  const cells = spacedCells(text, (word) => FIGURE.test(word) || (hasGrades && GRADE.test(word)));
  const needed = columns.findLastIndex(({ role }) => role !== 'unkept') + 1;
  return cells.length >= (kind === 'roster' ? needed : Math.min(needed, 3)) ? cells : undefined;
}

/** Cuts a row that has only spaces between its cells: each figure is one, and each run of words. */
function spacedCells(text: string, isFigure: (word: string) => boolean): string[] {
  const cells: string[] = [];
  let inWords = false;
  for (const word of text.replace(/(?<=\d) (?=%)| (?=\+ )|(?<= \+) /g, '').split(' ')) {
    const isWord = !isFigure(word);
    cells.push(isWord && inWords ? `${cells.pop()} ${word}` : word);
    inWords = isWord;
  }
  return cells;
}
