import { Cursor, WORD_END, lookUp, pattern } from './cursor.js';
import type { Section } from './facts.js';

const LABELS: Readonly<Record<Section, string>> = {
  weapons:
    '(?:melee |missile |ranged |natural )?(?:weapons?|attacks?)(?: (?:and|&) shields?)?|combat|shields',
  skills:
    '(?:\\p{L}{1,15} )?skills?(?: list)?|languages?|passions|runes|abilities|agility|communication|' +
    'knowledge|manipulation|perception|stealth|physical|mental|practical|resistances',
  armour: 'armou?r',
  unkept:
    '(?:\\p{L}{1,15} )?(?:spells?|magic)(?: known)?|sorcery|powers|equipment|gear|treasure|loot|' +
    'possessions|inventory|(?:magic )?items|notes?|description|background|tactics|traits|special|' +
    'san(?:ity)? loss|cults?|allegiances?|player|occupation|homeland|race|species',
  other:
    'characteristics|attributes|stats|statistics|derived(?: \\p{L}{1,15})?|(?:hit )?locations?|character sheet',
};
const sectionCalled = lookUp(LABELS);

const LABEL = pattern`(?<label>${Object.values(LABELS).join('|')}) ${WORD_END}
  (?<aside>_?\([^()]{1,30}\)|_[+-]\d{1,2}%?(?=:))? (?:_?:|_[-–—]_(?=\p{L})|$)
  (?!_?\d{1,3}_?%?(?:[,;.]|$|(?<=%)))`;

/** No skill shares these names, so the chance in `Attacks: 55% Spear` is the spear's. */
const LIST_LABEL = pattern`(?<label>skills|weapons|attacks) _?: (?=_?\d{1,3}_?%_\p{L})`;

const ARMOUR_BY_LOCATION = pattern`armou?r :?_ (?=(?:head|chest|abdomen|arms?|legs?|right|left)\b)`;

export interface Label {
  readonly section: Section;
  /** It says something that no sheet keeps: `Spells:`, or the modifier in `Agility (+5%):`. */
  readonly isDropped: boolean;
}

/** A label such as `Skills:`, but not the `Stealth: 40%` of a skill that shares its name. */
export function readLabel(cursor: Cursor): Label | undefined {
  if (cursor.take(ARMOUR_BY_LOCATION)) return { section: 'armour', isDropped: false };
  const { label = '', aside } = cursor.takeAny([LABEL, LIST_LABEL]) ?? {};
  const section = sectionCalled(label);
  return section && { section, isDropped: section === 'unkept' || aside !== undefined };
}

export function isOnlyLabel(text: string): boolean {
  const cursor = new Cursor(text);
  return readLabel(cursor) !== undefined && cursor.done;
}
