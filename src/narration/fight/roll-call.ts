import { clip } from '../../common/text.js';
import { lines, type Card, type Text } from '../../dispatch/reply.js';

export interface Row {
  readonly mark: string;
  readonly name: string;
  /** Always shown. */
  readonly state: string;
  /** Shown as far as there is room. */
  readonly extra: string;
}

/** Two descriptions, which with a title and a few fields stay inside a message's 6,000 characters. */
const ROOM = 5000;
const DESCRIPTION_ROOM = 3900;

/** From the most generous: how long a name and an extra may be. */
const TRIMS = [
  [60, 400],
  [60, 80],
  [60, 30],
  [40, 30],
  [24, 30],
  [24, 0],
  [14, 0],
] as const;

/** An upper bound on the length once markup is escaped. */
const cost = (text: string): number =>
  text.length + text.replace(/[\p{L}\p{N} ·/,'-]/gu, '').length;

const size = ({ mark, name, state, extra }: Row): number =>
  cost(mark + name + state + extra) + '**** ·  · \n'.length;

/** The most generous trim that fits, or failing that the last. */
function trimmedToFit(rows: readonly Row[]): Row[] {
  let trimmed: Row[] = [];
  for (const [nameLength, extraLength] of TRIMS) {
    trimmed = rows.map((row) => ({
      ...row,
      name: shorten(row.name, nameLength),
      extra: extraLength ? clip(row.extra, extraLength) : '',
    }));
    if (trimmed.reduce((sum, row) => sum + size(row), 0) <= ROOM) break;
  }
  return trimmed;
}

/**
 * Lists every fighter under a card, however many there are and however long their names. Details
 * give way first, then the middles of names; nobody is left out.
 */
export function rollCall(card: Card, rows: readonly Row[]): Card[] {
  const fitting = trimmedToFit(rows);
  let used = 0;
  const first = fitting.filter((row) => (used += size(row)) <= DESCRIPTION_ROOM);
  const rest = fitting.slice(first.length);
  const more =
    rest.length > 0
      ? [{ title: 'Continued', colour: card.colour, description: lines(rest.map(textOf)) }]
      : [];
  return [
    { ...card, description: first.length > 0 ? lines(first.map(textOf)) : card.description },
    ...more,
  ];
}

function textOf({ mark, name, state, extra }: Row): Text {
  return [mark, { bold: name }, ` · ${state}`, extra && ` · ${extra}`];
}

/** Keeps the end of the name, where `Bandit 12` differs from `Bandit 13`. */
function shorten(name: string, length: number): string {
  if (name.length <= length) return name;
  const end = Array.from(name).slice(-4).join('');
  return clip(name.slice(0, length), length - end.length) + end;
}
