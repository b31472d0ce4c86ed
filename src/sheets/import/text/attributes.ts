/** The labelled figures of a character as a whole: `STR 15`, `12 HP`, `Damage Bonus: +1D4`. */
import { BODY_NAMES } from '../../../rules/index.js';
import { DIE, IS, NUMBER, WORD_END, lookUp, pattern, type Cursor, type Groups } from './cursor.js';
import { NOT_KEPT, type Attribute, type Statement } from './facts.js';

const CHARACTERISTICS = {
  STR: 'str|strength',
  CON: 'con|constitution',
  SIZ: 'siz|size',
  INT: 'int|intelligence',
  POW: 'pow|power',
  DEX: 'dex|dexterity',
  CHA: 'cha|chr|charisma|app|appearance',
};
const STATS = { Body: 'body', Mind: 'mind', Spirit: 'spirit' };
export const HIT_POINTS = '(?:total |max )?(?:hit ?(?:points?|pts)|hps?|h\\.p\\.?)|thp|hits';
export const ARMOUR = 'armou?r(?: points?)?|ap';
const OTHERS = {
  hitPoints: HIT_POINTS,
  health: 'health',
  armour: ARMOUR,
  defence: 'defen[cs]e|def',
};

export const attributeCalled = lookUp<Attribute>({ ...CHARACTERISTICS, ...STATS, ...OTHERS });

const anyOf = (spellings: object): string => Object.values(spellings).join('|');
const CHARACTERISTIC = anyOf(CHARACTERISTICS);
const STAT = anyOf(STATS);
const OTHER = anyOf(OTHERS);
export const POINTS = String.raw`[ -]?(?:points?|pts?)\b`;

/** Figures that stat blocks print and sheets do not keep. They must not pass for skills. */
const UNKEPT =
  'move(?:ment)?(?: rate)?|mov|mv|speed|(?:magic|power|rune|fatigue|hero|action|sanity|luck) points?|' +
  'mp|pp|fp|fatigue|edu|education|san|sanity|luck|build|age|enc|height|weight|level|page|chapter|xp|' +
  'treasure factor|tf|major wound(?: level)?|current (?:hp|hit points)|healing rate|(?:base|dex|siz) (?:sr|strike rank)|' +
  'initiative(?: bonus)?|attacks per round|spirit combat damage|' +
  'silver|gold|copper|coins|lunars|money|cash|ransom|arrows|bolts|ammo';

export const BONUS = String.raw`(?:damage|dmg|dam)\.? (?:bonus|mod(?:ifier)?)|db|dm`;

type Rule = readonly [RegExp, (groups: Groups) => Statement | undefined];

function attribute({ label = '', value = '0', high, rolled }: Groups): Statement | undefined {
  const which = attributeCalled(label);
  const figure = Math.max(Number(value.replace(' ', '')), Number(high ?? -Infinity)) + 0;
  const notes = [
    /^app/i.test(label) && 'APP was read as CHA.',
    rolled && 'Where dice and an average are given, the average was taken, rounded up.',
  ];
  return (
    which && { kind: 'attribute', which, value: figure, note: notes.find(Boolean) || undefined }
  );
}

const armour = (groups: Groups): Statement | undefined => attribute({ ...groups, label: 'armour' });

const LABEL_FIRST: readonly Rule[] = [
  [
    pattern`(?<label>${CHARACTERISTIC}) ${IS} \(? (?<rolled>${DIE} (?:_?[+-]_?\d{1,3})?) \)? _ \(?
      (?<value>\d{1,3}) (?:-(?<high>\d{1,3}))? \)?`,
    attribute,
  ],
  [
    pattern`(?<label>${CHARACTERISTIC}) ${IS} (?<value>-?${NUMBER}) (?!_?%)
      (?:_?\(\d{1,3} (?:%|/\d{1,3})\) | _?\(${DIE}(?:\+\d{1,2})?\) | _\k<value>(?!\S))?`,
    attribute,
  ],
  [
    pattern`(?<label>${STAT}) ${IS} \(? (?<value>(?:[+-]_?)?${NUMBER}) (?!_?%|[-/]\d) \)?`,
    attribute,
  ],
  [
    pattern`(?<label>${OTHER}) ${IS} \(? (?<value>[+-]?${NUMBER}) (?:_?/_?(?<high>${NUMBER}))?
      (?:_?%|${POINTS})? \)?`,
    attribute,
  ],
  [pattern`${ARMOUR} ${IS} (?:none|nil|no) ${WORD_END} | no_armou?r ${WORD_END}`, armour],
  [
    pattern`${BONUS} ${IS} (?: (?<dice>(?:[+-]_?)? (?:${DIE}|${NUMBER})) | none | nil | [-–—] )`,
    ({ dice = '0' }) => ({ kind: 'bonus', notation: dice }),
  ],
  [
    pattern`(?:body(?:_type|_plan)?|shape|hit_locations?) ${IS}
      (?<body>${[...BODY_NAMES, 'quadruped'].join('|').replaceAll('-', '[- ]')}) ${WORD_END}`,
    ({ body = '' }) => ({
      kind: 'body',
      body:
        BODY_NAMES.find((id) => id === body.toLowerCase().replaceAll(' ', '-')) ?? 'four-legged',
    }),
  ],
  [
    pattern`${UNKEPT} ${IS} [+-]? (?:${DIE}(?:\+\d)?|${NUMBER}) (?!_?%) (?:_?/_?\d{1,3})? m?${WORD_END}
      | ${CHARACTERISTIC} :?_ (?:[-–—]|n/a) (?!\S)`,
    () => ({ kind: 'unread', reason: NOT_KEPT }),
  ],
];

const VALUE_FIRST: readonly Rule[] = [
  [
    // `flees at 3 HP` and `heals 2 HP per round` give no one's hit points.
    pattern`(?<!\b(?:at|to|than|heals|regenerates|loses)_) (?<value>[+-]?\d{1,6}) ${`(?:${POINTS})?`} (?:_of)? _? (?<label>${CHARACTERISTIC}|${STAT}|${OTHER}) ${WORD_END}
      (?!_per\b) (?:_each\b)?`,
    attribute,
  ],
  [
    pattern`(?<value>\d{1,3}) _?%_? (?<label>${OTHERS.defence}) (?!_?\p{L}{1,20}_?(?:[,;.]|$)) ${WORD_END}`,
    attribute,
  ],
  [
    pattern`(?<dice>[+-]${DIE}) _ ${BONUS} ${WORD_END}`,
    ({ dice = '0' }) => ({ kind: 'bonus', notation: dice }),
  ],
];

function follow(rules: readonly Rule[], cursor: Cursor): Statement | undefined {
  for (const [wanted, make] of rules) {
    const groups = cursor.take(wanted);
    if (groups) return make(groups);
  }
  return undefined;
}

export function readAttribute(cursor: Cursor): Statement | undefined {
  return follow(LABEL_FIRST, cursor) ?? follow(VALUE_FIRST, cursor);
}

/**
 * Whether a name must end here. Only abbreviations and a few labels end one, so that
 * `Sense Spirit 40` and `Fast Move 30` stay whole.
 */
export const ENDS_A_NAME = pattern`
  (?:str|con|siz|int|pow|dex|cha|app|strength|${HIT_POINTS}|armou?r|health) ${IS} ${NUMBER} (?!_?%)
  | body ${IS} [+-]?[0-2] (?![\d%])`;

export const OPENS_A_BLOCK = pattern`(?:characteristics:?_|stats:?_)?
  (?:${CHARACTERISTIC}|${STAT}|${HIT_POINTS}) ${WORD_END}`;
