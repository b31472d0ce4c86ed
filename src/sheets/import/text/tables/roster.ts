/** A row that is a whole character, under headings such as `Name, STR, CON, HP, Listen`. */
import { numberIn } from '../../rows.js';
import type { Work } from '../../work.js';
import { attributeCalled } from '../attributes.js';
import { isFilled, leftOver, type Cell } from './cells.js';
import { unnumbered, type Role } from './columns.js';
import type { Phrase } from '../facts.js';
import { ProseReader } from '../prose.js';

export function* readRosterRow(cells: readonly Cell[]): Work<Phrase[] | undefined> {
  const figures = cells.filter((cell) => attributeCalled(cell.heading) && isFilled(cell));
  if (figures.filter(({ text }) => /^[+-]?\d/.test(text)).length * 2 <= figures.length) {
    return undefined;
  }

  const prose = new ProseReader();
  const naming = cells.find(
    ({ role, text }, at) => role === 'name' || (at === 0 && !role && !/^[+-]?\d/.test(text)),
  );
  const rest = weaponsTogether(cells.filter((cell) => cell !== naming && isFilled(cell)));
  const phrases: Phrase[] = [];
  for (const cell of rest) {
    const { heading, role, text } = cell;
    // A heading and its cell are what prose would say: `HP 12`, `Listen 40`, `Weapon: Spear 45%`.
    const continues = role === 'value' || (role === 'skill' && numberIn(text) !== undefined);
    const number = numberIn(text);
    const label = unnumbered(heading).replace(/ ?\(?%\)?$/, '');
    const unit = heading.includes('%') && /\d$/.test(text) ? '%' : '';
    const said = continues
      ? `${number ?? text}%`
      : `${label}: ${text.replace(/[.,]0+$/, '')}${unit}`;
    for (const phrase of yield* prose.read(said)) {
      phrases.push(...(phrase.kind === 'title' ? leftOver([cell]) : [phrase]));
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

/** Puts a weapon's figures straight after its name, if it is the only one or they share a number. */
function weaponsTogether(cells: readonly Cell[]): readonly Cell[] {
  const weapons = cells.filter(({ role }) => role === 'weapon');
  if (weapons.length === 0 || new Set(weapons.map(numberOf)).size < weapons.length) return cells;
  return cells.toSorted((a, b) => numberOf(a) - numberOf(b) || placeOf(a) - placeOf(b));
}

const placeOf = ({ role, text }: Cell): number =>
  WEAPON_ROLES.indexOf(role === 'skill' && numberIn(text) !== undefined ? 'value' : role);
const numberOf = ({ heading, role }: Cell): number =>
  Number((role && /\d/.exec(heading)?.[0]) ?? 1);
