/** A skill or a weapon in running text: a name, then its figures. */
import { isWeaponName, withSizeFirst } from '../../weapon-names.js';
import { pattern, type Cursor } from './cursor.js';
import type { Entry, Section } from './facts.js';
import { AN_ATTACK, readBareValue, readChances, readFigures } from './figures.js';
import { readName, readsAsSentence } from './names.js';

const VALUE_THEN_NAME = pattern`(?<value>\d{1,3}) _?% [_:-]{1,3} (?!chance|of_|to_)
  (?<name>\p{L}[^\d,;.]{0,80}) (?=[,;.]|$)`;
/** `Founded in 162` is no skill, though `Blend In 40%` is. */
const LEADS_TO_A_NUMBER = / (?:in|of|to|by|about|than)$/;
const FIGURE_LABEL = /^(?:damage|dmg|attack|sr|strike rank|range|at|for|does|doing)$/i;

/** `45% Climb` */
export function readReversedEntry(cursor: Cursor, section: Section | undefined): Entry | undefined {
  const { name, value } = cursor.take(VALUE_THEN_NAME) ?? {};
  if (!name) return undefined;
  return { kind: 'entry', name: name.trim(), figures: { value: Number(value) }, section };
}

/**
 * Moves past the name even if it proves to be no entry's. `figuresBelow` says that the next line
 * opens with a figure, such as `Attack: 45%`.
 */
export function readEntry(
  cursor: Cursor,
  section: Section | undefined,
  figuresBelow: boolean,
): Entry | undefined {
  const name = withSizeFirst(readName(cursor) ?? '');
  if (name === '' || readsAsSentence(name) || FIGURE_LABEL.test(name)) return undefined;
  if (cursor.done && figuresBelow) return { kind: 'entry', name, figures: {}, section: 'weapons' };

  const nameEnd = cursor.at;
  const namesWeapon = isWeaponName(name) || cursor.sees(AN_ATTACK);
  const figures = readChances(cursor, namesWeapon) ?? {};
  Object.assign(figures, readFigures(cursor, figures, namesWeapon));
  const bareValue = figures.value === undefined ? readBareValue(cursor) : undefined;
  if (bareValue) {
    if (LEADS_TO_A_NUMBER.test(name)) {
      cursor.at = nameEnd;
      return undefined;
    }
    Object.assign(figures, bareValue);
    Object.assign(figures, readFigures(cursor, figures, namesWeapon));
  }
  if (Object.keys(figures).length === 0 && !(namesWeapon && section === 'weapons'))
    return undefined;
  return { kind: 'entry', name, figures, section, bare: bareValue !== undefined };
}

/** Adds the figures that follow to a weapon named earlier, and says whether there were any. */
export function extendWeapon(cursor: Cursor, weapon: Entry): boolean {
  if (cursor.sees(VALUE_THEN_NAME)) return false;
  const more = readFigures(cursor, weapon.figures, true);
  Object.assign(weapon.figures, more);
  return Object.keys(more).length > 0;
}
