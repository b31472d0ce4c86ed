/** One cell of a table's row. */
import type { Column } from './columns.js';
import { unread, type Phrase } from '../facts.js';

export interface Cell extends Column {
  readonly text: string;
}

export const isFilled = ({ text }: Cell): boolean => !/^(?:[-–—]*|n\/a)$/i.test(text);

export function wordsOf(cells: readonly Cell[]): string {
  return cells.flatMap(({ text }) => text || []).join(' ');
}

export function leftOver({ heading, text }: Cell): Phrase {
  return unread(text, heading ? `This was not read from the “${heading}” column.` : undefined);
}
