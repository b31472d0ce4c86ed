/** A skill or a weapon in running text: a name, then its figures. */
import { RAPIDFIRE_RANGES } from '../../../rules/index.js';
import { isWeaponName, kindOf, withSizeFirst } from '../../weapon-names.js';
import { DIE, pattern, type Cursor } from './cursor.js';
import type { Entry, Section } from './facts.js';
import { AN_ATTACK, readBareValue, readChances, readFigures, readLoosePoints } from './figures.js';
import { readName, readsAsSentence } from './names.js';

const VALUE_THEN_NAME = pattern`(?<value>\d{1,3}) _?% [_:-]{1,3} (?!chance|of_|to_|(?:attack|parry)_\d)
  (?<name>\p{L}[^\d,;.]{0,80}) (?=(?:\d{1,3}_?%_\p{L}[^\d,;.]{0,80}){0,20} (?:[,;.]|$))`;
const CHANCE_FIRST = pattern`(?<value>\d{1,3}) _?% [_:-]{1,3} (?!chance|of_|to_|attack|parry)`;
const THEN_DICE = pattern`[_,(]{1,3} ${DIE}`;
/** `Founded in 162` is no skill, though `Blend In 40%` is. */
const LEADS_TO_A_NUMBER = / (?:in|of|to|by|about|than)$/;
const FIGURE_LABEL = /^(?:damage|dmg|dam|attack|atk|att|sr|strike rank|range|at|for|does|doing)$/i;

/** `45% Climb`, or `55% Broadsword 1d8+1` */
export function readReversedEntry(cursor: Cursor, section: Section | undefined): Entry | undefined {
  const { name, value } = cursor.take(VALUE_THEN_NAME) ?? {};
  if (!name) return cursor.attempt(() => readReversedWeapon(cursor, section));
  return { kind: 'entry', name: name.trim(), figures: { value: Number(value) }, section };
}

function readReversedWeapon(cursor: Cursor, section: Section | undefined): Entry | undefined {
  const chance = cursor.take(CHANCE_FIRST);
  const name = chance && readName(cursor);
  if (!name || readsAsSentence(name) || FIGURE_LABEL.test(name)) return undefined;
  if (!isWeaponName(name) && !cursor.sees(THEN_DICE)) return undefined;
  const known = { value: Number(chance.value) };
  const figures = { ...known, ...readFigures(cursor, known, true) };
  return { kind: 'entry', name: withSizeFirst(name), figures, section };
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
  if (Object.keys(figures).length === 0 && !(namesWeapon && section === 'weapons')) {
    return undefined;
  }
  return { kind: 'entry', name, figures, section, bare: bareValue !== undefined };
}

/** Whether a weapon can have hit points, and has none yet. */
export function lacksPoints({ name, figures }: Entry): boolean {
  // Teeth and claws have none apart from their owner's.
  if ((figures.range ?? kindOf(name)?.range) === 'natural') return false;
  // Nor have Rapidfire's weapons, which show neither dice nor a chance.
  const chance = figures.value ?? figures.parry ?? 0;
  if (figures.damage === undefined && chance <= RAPIDFIRE_RANGES.skill.max) return false;
  return (figures.points ?? figures.loosePoints) === undefined;
}

/** Keeps the points that follow a weapon with it, until the rest of the sheet shows whose they are. */
export function takeLoosePoints(cursor: Cursor, { figures }: Entry): boolean {
  const points = readLoosePoints(cursor);
  if (points !== undefined) figures.loosePoints = points;
  return points !== undefined;
}

/** Adds the figures that follow to a weapon named earlier, and says whether there were any. */
export function extendWeapon(cursor: Cursor, weapon: Entry): boolean {
  if (cursor.sees(VALUE_THEN_NAME)) return false;
  const more = readFigures(cursor, weapon.figures, true);
  Object.assign(weapon.figures, more);
  return Object.keys(more).length > 0;
}
