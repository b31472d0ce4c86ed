/** A table with a character in each column, turned into one character after another. */
import { BOUNDS, refuseTooMuch } from '../../limits.js';
import { numberIn } from '../../rows.js';
import type { Work } from '../../work.js';
import { attributeCalled } from '../attributes.js';
import { namesAColumn } from './columns.js';
import type { Passage } from '../passages.js';

export function* oneAfterAnother(passages: readonly Passage[]): Work<Passage[]> {
  const result: Passage[] = [];
  let next = 0;
  for (const [index, passage] of passages.entries()) {
    if (index < next) continue;
    yield;
    const names = namesAcross(passage, passages[index + 1]);
    if (!names) {
      result.push(passage);
      continue;
    }
    for (next = index + 1; passages[next]?.cells?.length === names.length + 1;) next += 1;
    const rows = passages.slice(index + 1, next);
    for (const [column, name] of names.entries()) {
      if (name) result.push(said(passage, `Name: ${name}`));
      for (const row of rows) {
        yield;
        const [label = '', cell] = [row.cells?.[0], row.cells?.[column + 1]];
        if (cell) result.push(said(row, `${label}: ${numberIn(cell) ?? cell}`));
      }
      if (result.length > BOUNDS.facts) refuseTooMuch(BOUNDS.facts, 'entry', 'entries');
    }
  }
  return result;
}

/** Two or more names, over a row such as `STR, 10, 22`. */
function namesAcross({ cells = [] }: Passage, below: Passage | undefined): string[] | undefined {
  const [label = '', ...figures] = below?.cells ?? [];
  if (!attributeCalled(label) || figures.length !== cells.length - 1) return undefined;
  const names = cells.slice(1);
  const isCharacter = (name: string, at: number): boolean =>
    /^\p{L}/u.test(name) && !namesAColumn(name) && numberIn(figures[at] ?? '') !== undefined;
  const characters = names.filter(isCharacter).length;
  return characters >= 2 && characters === names.filter(Boolean).length ? names : undefined;
}

function said({ line }: Passage, text: string): Passage {
  return { line, text, cells: undefined, style: 'plain', afterGap: false };
}
