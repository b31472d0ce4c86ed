/** A row that is a whole character, under headings such as `Name, STR, CON, HP, Listen`. */
import { numberIn } from '../../rows.js';
import type { Work } from '../../work.js';
import { attributeCalled } from '../attributes.js';
import { isFilled, leftOver, type Cell } from './cells.js';
import type { Role } from './columns.js';
import type { Phrase } from '../facts.js';
import { ProseReader } from '../prose.js';

export function* readRosterRow(cells: readonly Cell[]): Work<Phrase[] | undefined> {
  const figures = cells.filter((cell) => attributeCalled(cell.heading) && isFilled(cell));
  if (figures.filter(({ text }) => /^[+-]?\d/.test(text)).length * 2 <= figures.length)
    return undefined;

  const prose = new ProseReader();
  const naming = cells.find(
    ({ role, text }, at) => role === 'name' || (at === 0 && !role && !/^[+-]?\d/.test(text)),
  );
  const rest = weaponTogether(cells.filter((cell) => cell !== naming && isFilled(cell)));
  const phrases: Phrase[] = [];
  for (const cell of rest) {
    const { heading, role, text } = cell;
    // A heading and its cell are what prose would say: `HP 12`, `Listen 40`, `Weapon: Spear 45%`.
    const continues = role === 'value' || (role === 'skill' && numberIn(text) !== undefined);
    const number = numberIn(text);
    const said = continues ? `${number ?? text}%` : `${heading}: ${text.replace(/[.,]0+$/, '')}`;
    for (const phrase of yield* prose.read(said)) {
      phrases.push(phrase.kind === 'title' ? leftOver(cell) : phrase);
    }
    prose.endSection();
  }
  if (!naming?.text) return phrases;
  return [{ kind: 'title', name: naming.text, style: 'stated', text: naming.text }, ...phrases];
}

const WEAPON_ROLES: readonly (Role | undefined)[] = [
  'weapon',
  'value',
  'damage',
  'strikeRank',
  'parry',
];

/** Puts a lone weapon's figures straight after its name, wherever their columns stand. */
function weaponTogether(cells: readonly Cell[]): readonly Cell[] {
  if (cells.filter(({ role }) => role === 'weapon').length !== 1) return cells;
  return cells.toSorted((a, b) => WEAPON_ROLES.indexOf(a.role) - WEAPON_ROLES.indexOf(b.role));
}
