/** One cell of a table's row. */
import { allOf } from '../../../../common/text.js';
import type { Column } from './columns.js';
import { unread, type Phrase } from '../facts.js';

export interface Cell extends Column {
  readonly text: string;
}

export const isFilled = ({ text }: Cell): boolean => !/^(?:[-–—]*|n\/a)$/i.test(text);

export function wordsOf(cells: readonly Cell[]): string {
  return cells.flatMap(({ text }) => text || []).join(' ');
}

/** One report for a row's unused cells, or none if there are none. */
export function leftOver(cells: readonly Cell[]): Phrase[] {
  if (cells.length === 0) return [];
  const headings = cells.flatMap(({ heading }) => (heading ? `“${heading}”` : []));
  const columns = `${allOf(headings)} column${headings.length > 1 ? 's' : ''}`;
  const reason = headings.length > 0 ? `This was not read from the ${columns}.` : undefined;
  return [unread(wordsOf(cells), reason)];
}
