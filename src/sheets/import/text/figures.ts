/** What follows a name: `45%`, `(1D6+1+1D4) 55% SR 7. Parry (15) 40%`, `lead +3`. */
import { RAPIDFIRE_STATS, WEAPON_RANGES, type WeaponType } from '../../../rules/index.js';
import { ARMOUR, BONUS, HIT_POINTS } from './attributes.js';
import { DIE, IS, NUMBER, WORD_END, lookUp, pattern, type Cursor, type Groups } from './cursor.js';
import type { Figures } from './facts.js';

const TYPES = {
  impale: 'impal(?:es?|ing)|imp',
  slash: 'slash(?:es|ing)?',
  crush: 'crush(?:es|ing)?',
  plain: 'plain',
};
export const typeCalled = lookUp<WeaponType>(TYPES);

const choiceOf =
  <Word extends string>(words: readonly Word[]) =>
  (text: string): Word | undefined =>
    words.find((word) => word.toLowerCase() === text.toLowerCase());
export const rangeCalled = choiceOf(WEAPON_RANGES);
export const statCalled = choiceOf(RAPIDFIRE_STATS);

const DAMAGE_LABEL = 'damage|dmg|dam';
const BONUS_TERM = `(?:(?:½|1/2|half) ?)?(?:${BONUS})(?:/2)?${WORD_END}`;
export const DAMAGE = String.raw`${DIE}(?: ?[+-] ?(?:${DIE}|${BONUS_TERM}|\d{1,4}(?!\d|d\d| ?%))){0,8}`;
const PERCENT = String.raw`-?\d{1,6}(?:[.,]\d{1,3})? ?%`;

/** Figures that each come before their label, as after the `60% attack` of `60% attack 45% parry`. */
const VALUES_FIRST = String.raw`(?: \d{1,3} ?%? ?(?:parry|sr|hp|ap)\b){1,4}(?!${IS}\d)`;

const percent = (text = ''): number => Number.parseFloat(text.replace(',', '.')) + 0;

interface Rule {
  readonly wanted: RegExp;
  readonly read: (groups: Groups) => Figures;
  /** The same marks can mean two things: `(15)` is a weapon's hit points, or a skill's base. */
  readonly appliesTo?: 'weapons' | 'skills';
}

const RULES: readonly Rule[] = [
  {
    // A printed form has each skill's base chance in brackets, before the character's own.
    wanted: pattern`(?<=\() \d{1,2}%? \) [_:]{1,2} (?<value>${PERCENT})`,
    read: ({ value }) => ({ value: percent(value) }),
    appliesTo: 'skills',
  },
  {
    wanted: pattern`(?<value>\d{1,3}) %? (?<modifier>[+-]\d{1,2}) _?%`,
    read: ({ value, modifier }) => ({ value: Number(value), modifier: Number(modifier) }),
  },
  {
    wanted: pattern`(?<attack>\d{1,3}) %? _?/_? (?<parry>\d{1,3}) _?%`,
    read: ({ attack, parry }) => ({ value: percent(attack), parry: percent(parry) }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?<parry>${PERCENT}) _parry ${WORD_END} (?:(?!${IS}[\d(])|(?=${VALUES_FIRST}))`,
    read: ({ parry }) => ({ parry: percent(parry) }),
    appliesTo: 'weapons',
  },
  {
    // Call of Cthulhu prints the half and the fifth, which say nothing more.
    wanted: pattern`(?:(?:attack|atk|att|a|skill|at|chance) ${IS})? (?<value>${PERCENT})
      (?:_(?:attack|to_hit) ${WORD_END} (?:(?!${IS}\d)|(?=${VALUES_FIRST})))? (?:_?\((?:hard_)?\d{1,3}%?[/,]_?(?:extreme_)?\d{1,3}%?\))?`,
    read: ({ value }) => ({ value: percent(value) }),
  },
  {
    wanted: pattern`(?:attack|atk|att|skill) ${IS} (?<value>${NUMBER})`,
    read: ({ value }) => ({ value: Number(value) }),
  },
  {
    wanted: pattern`(?:(?:${DAMAGE_LABEL}|for|does|doing) ${IS})? (?<damage>${DAMAGE})
      (?:_${DAMAGE_LABEL} ${WORD_END} (?!_bonus|_mod))?`,
    read: ({ damage }) => ({ damage }),
  },
  {
    wanted: pattern`(?:${DAMAGE_LABEL} ${IS} (?:lead_?)? | lead_?(?=[+-])) (?<lead>(?:[+-]_?)?${NUMBER}) (?!_?%)
      (?:_${DAMAGE_LABEL} ${WORD_END})?`,
    read: ({ lead = '' }) => ({ lead: Number(lead.replace(' ', '')) + 0 }),
  },
  {
    wanted: pattern`(?:sr|strike_rank) ${IS} (?<rank>${NUMBER})`,
    read: ({ rank }) => ({ strikeRank: Number(rank) }),
  },
  {
    wanted: pattern`(?<rank>\d{1,2}) _?sr\b (?:(?!${IS}\d)|(?=${VALUES_FIRST}))`,
    read: ({ rank }) => ({ strikeRank: Number(rank) }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?:parry|par|p) ${IS} (?:\((?<points>${NUMBER})\)_?)? (?<parry>${NUMBER}) _?%?`,
    read: ({ parry, points }) => ({
      parry: Number(parry),
      ...(points && { points: Number(points) }),
    }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?<=\() (?<points>${NUMBER}) (?:_?(?:${HIT_POINTS}|ap|pts|points))? (?=\))`,
    read: ({ points }) => ({ points: Number(points) }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?:pts|points|absorbs|(?<=\()${HIT_POINTS}) ${IS} (?<points>${NUMBER})`,
    read: ({ points }) => ({ points: Number(points) }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?<word>${Object.values(TYPES).join('|')}) (?=_?(?:[,;.)]|$)|_sr\b)`,
    read: ({ word = '' }) => ({ type: typeCalled(word) }),
    appliesTo: 'weapons',
  },
  {
    wanted: pattern`(?<word>${WEAPON_RANGES.join('|')}) (?=_?(?:[,;.)]|$))`,
    read: ({ word = '' }) => ({ range: rangeCalled(word) }),
    appliesTo: 'weapons',
  },
];

/** Once a strike rank or a parry is given, the line is a weapon's row and these are its own. */
const OWN_POINTS: Rule = {
  wanted: pattern`(?<![.;]_) (?: (?:${HIT_POINTS}|ap) ${IS} (?<a>${NUMBER})
    | (?<b>${NUMBER}) _? (?:${HIT_POINTS}|ap|pts|points) ${WORD_END} )`,
  read: ({ a, b }) => ({ points: Number(a ?? b) }),
};

const POINTS_LABEL = `(?<label>${HIT_POINTS}|ap)`;
/** In `Axe 30%, HP 9, AP 3` the armour shows that both figures are the character's. */
const NO_MORE_OF_ITS_WIELDER = String.raw`(?![ ,/]{1,3}(?:\d{1,2} ?(?:${HIT_POINTS}|${ARMOUR})\b|(?:${HIT_POINTS}|${ARMOUR}|def|defen[cs]e|db)${IS}[+-]?\d))`;
const LOOSE_POINTS = [
  pattern`(?<![.;]_) ${POINTS_LABEL} ${IS} (?<points>${NUMBER}) (?!_?[/%]_?\d) ${NO_MORE_OF_ITS_WIELDER}`,
  pattern`(?<![.;]_) (?<points>${NUMBER}) _? ${POINTS_LABEL} ${WORD_END} (?!_(?:per|each)\b) ${NO_MORE_OF_ITS_WIELDER}`,
];
/** No weapon has fewer armour points than this, and most armour has. */
const FLIMSIEST_WEAPON = 5;

/** The `20 HP` of `Broadsword 50%, 20 HP`, which may be the sword's or the swordsman's. */
export function readLoosePoints(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const { label, points } = cursor.takeAny(LOOSE_POINTS) ?? {};
    if (points === undefined) return undefined;
    return label?.toLowerCase() === 'ap' && Number(points) < FLIMSIEST_WEAPON
      ? undefined
      : Number(points);
  });
}

/** Not the 8 of `Goblin 8 HP`, nor the 3 of `3 arrows`. */
const BARE_VALUE = pattern`${IS} \(? (?<value>[+-]?\d{1,6}(?:\.\d{1,3})?) (?<modifier>[+-]\d{1,2})? (?!\d|d\d|\.\d) \)?
  (?:_?\(\d{1,3}/\d{1,3}\))?
  (?!_?(?:${HIT_POINTS}|${ARMOUR}) ${WORD_END} (?!${IS}\d))
  (?= _?(?:[,;.|·•(]|$) | _${DIE} | _[-/]_ | _[\p{L}_'’():=+-]{1,60}\d )`;
const BETWEEN = pattern`(?:[_,;.:=@()\[\]|·•–—]|-(?!\d)|/_){0,6}`;
const CLOSING = pattern`[)\]]`;

/** Reads as many figures as follow, short of any that `known` has already. */
export function readFigures(cursor: Cursor, known: Figures, isWeapon: boolean): Figures {
  let figures: Figures = {};
  for (;;) {
    const soFar = { ...known, ...figures };
    const more = cursor.attempt(() => readFigure(cursor, soFar, isWeapon));
    if (!more) return figures;
    figures = { ...figures, ...more };
    cursor.take(CLOSING);
  }
}

function readFigure(cursor: Cursor, known: Figures, namesWeapon: boolean): Figures | undefined {
  const start = cursor.at;
  cursor.take(BETWEEN);
  const isRow = known.strikeRank !== undefined || known.parry !== undefined;
  const isWeapon = namesWeapon || isRow || known.damage !== undefined;
  // `Spear Parry 40%` is a weapon's whatever it is called; `Listen 40%, Parry 30%` is not.
  const followsName = Object.keys(known).length === 0 && cursor.at === start + 1;

  for (const { wanted, read, appliesTo } of isRow ? [...RULES, OWN_POINTS] : RULES) {
    const figures = cursor.attempt(() => {
      const groups = cursor.take(wanted);
      const found = groups && read(groups);
      if (!found || Object.keys(found).some((key) => key in known)) return undefined;
      const onlyParries = 'parry' in found && !('value' in found);
      const subject = isWeapon || (followsName && onlyParries) ? 'weapons' : 'skills';
      return (appliesTo ?? subject) === subject ? found : undefined;
    });
    if (figures) return figures;
  }
  return undefined;
}

const CHANCES = pattern`${IS} (?<attack>\d{2,3}) %? _?/_? (?<parry>\d{2,3}) (?![\d/]|d\d) (?:_?%)?`;
const THEN_DAMAGE = pattern`[_,(]{1,3} (?:${DAMAGE_LABEL} ${IS})? ${DIE}`;

/** `55/40` straight after a weapon's name. After `Read/Write` it is no attack and parry. */
export function readChances(cursor: Cursor, namesWeapon: boolean): Figures | undefined {
  return cursor.attempt(() => {
    const chances = cursor.take(CHANCES);
    if (!chances || !(namesWeapon || cursor.sees(THEN_DAMAGE))) return undefined;
    return { value: Number(chances.attack), parry: Number(chances.parry) };
  });
}

export function readBareValue(cursor: Cursor): Figures | undefined {
  const { value, modifier } = cursor.take(BARE_VALUE) ?? {};
  if (value === undefined) return undefined;
  return { value: Number(value) + 0, ...(modifier && { modifier: Number(modifier) }) };
}

/** A chance that is called an attack makes a weapon of any name. */
export const AN_ATTACK = pattern`[_:,(–—-]{1,3} (?: (?:attack|atk|att) ${IS} \d | ${PERCENT} _attack ${WORD_END})`;

/** The words that begin a figure, and so end a name. */
export const OPENS_A_FIGURE = pattern`${DIE}
  | (?:attack|atk|att|skill|at|for|does|doing|parry|par|sr|strike_rank|${DAMAGE_LABEL}) ${IS} (?:[+-]?\d|d\d|\(\d|lead)
  | [ap] ${IS} ${PERCENT} (?=[,;/]?_?p_?\d)
  | lead_?[+-]`;
