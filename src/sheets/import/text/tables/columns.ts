/** What the headings of a table say its columns hold. */
import { ARMOUR, BONUS, HIT_POINTS, attributeCalled } from '../attributes.js';
import { lookUp } from '../cursor.js';

const HEADINGS = {
  weapon: '(?:melee |missile |ranged )?weapons?(?: name| type)?|attacks',
  location: '(?:hit )?loc(?:ation)?s?|area|body part',
  skill: 'skills?(?: name)?|abilit(?:y|ies)|compétences?|fertigkeit(?:en)?|habilidad(?:es)?',
  name: 'name|character(?: name)?|npc|creature|monster|foe|characteristics?|attributes?|field|item',
  stat: 'stats?',
  total: 'total ?%?|final|current',
  value:
    '%|(?:value|chance|score|rating|level|rank|percent(?:age)?|pct|skill|attack|atk|att|a|hit)' +
    ' ?(?:%|\\(%\\))?|(?:attack|atk|att|a) ?%? ?/ ?(?:parry|parr|par|p) ?%?|to hit|regular|average|valeur|wert|valor',
  damage: 'damage|dmg|dam|lead',
  strikeRank: 'sr|strike rank',
  parry: '(?:parry|parr|par) ?%?|p ?%',
  both: `(?:${ARMOUR}) ?/ ?(?:${HIT_POINTS})`,
  armour: ARMOUR,
  hitPoints: HIT_POINTS,
  points: 'pts|points',
  d20: '1?d20|roll|melee(?: \\(d20\\))?|die',
  type: 'type|special',
  range: 'range',
  grade: 'size(?: ?/ ?force)?|force|reach',
  part: 'base(?: chance)?|bonus|mod(?:ifier)?|half|fifth',
  unkept: `notes?|comments?|category|missile|enc|rate|ammo|traits|effects|${BONUS}`,
};

export type Role = keyof typeof HEADINGS;
const roleCalled = lookUp<Role>(HEADINGS);

export interface Column {
  readonly heading: string;
  readonly role: Role | undefined;
}

export interface Header {
  /** A roster has a character in each row; a list, a skill, a weapon or a location. */
  readonly kind: 'roster' | 'list';
  readonly columns: readonly Column[];
}

export const SUBJECTS: readonly (Role | undefined)[] = [
  'weapon',
  'location',
  'skill',
  'name',
  'stat',
];
const FIGURES: readonly (Role | undefined)[] = [
  'total',
  'value',
  'damage',
  'parry',
  'both',
  'armour',
  'hitPoints',
  'points',
];
const MOST_COLUMNS = 400;
const LONGEST_HEADING = 60;

export function headerOf(headings: readonly string[]): Header | undefined {
  if (headings.length < 2 || headings.length > MOST_COLUMNS) return undefined;
  if (headings.some((heading) => /^[+-]?\d+(?![\dd])/i.test(heading))) return undefined;
  const columns = headings.map((heading) => ({ heading, role: roleOf(heading) }));
  const has = (roles: readonly (Role | undefined)[]): boolean =>
    columns.some(({ role }) => roles.includes(role));

  const attributes = headings.filter((heading) => attributeCalled(heading)).length;
  if (!has(['location', 'd20']) && columns[0]?.role !== 'weapon') {
    const namesCharacters = columns[0]?.role === 'name' && !has(['value', 'total', 'damage']);
    if (attributes >= 3 || (attributes > 0 && namesCharacters) || attributes === headings.length) {
      return { kind: 'roster', columns };
    }
  }
  const list = asList(columns);
  const isList =
    list.some(({ role }) => SUBJECTS.includes(role)) &&
    list.some(({ role }) => FIGURES.includes(role));
  return isList ? { kind: 'list', columns: list } : undefined;
}

export function namesAColumn(heading: string): boolean {
  return (roleOf(heading) ?? attributeCalled(heading)) !== undefined;
}

function roleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  return roleCalled(unnumbered(heading.replace(/[.:]$/, '').replaceAll('_', ' ')));
}

/** `Weapon 2` and `Damage 2` hold what `Weapon` and `Damage` do. */
export function unnumbered(heading: string): string {
  return heading.replace(/(?<=^(?:weapon|skill|attack|parry|damage|sr)) ?#?\d\b/i, '');
}

/** `Skill` is a weapon's chance beside `Weapon`, and `Attack` its name when it comes first. */
function asList(columns: readonly Column[]): Column[] {
  const hasDamage = columns.some(({ role }) => role === 'damage');
  const hasValue = columns.some(({ role }, at) => at > 0 && role === 'value');
  return columns.map((column, at) => {
    if (!hasDamage) return column;
    if (at === 0 && /^(?:attack|name)$/i.test(column.heading)) return { ...column, role: 'weapon' };
    return at > 0 && column.role === 'skill' && !hasValue ? { ...column, role: 'value' } : column;
  });
}

/** The header of a table that has only spaces between its columns. */
export function spacedHeaderOf(text: string): Header | undefined {
  if (text.length > 2 * LONGEST_HEADING) return undefined;
  const headings: readonly string[] =
    text.match(
      /(?:hit (?:points|location)|strike rank|(?:melee|missile) weapons?|(?:attack|parry|skill) %(?= [^%]|$)(?<!^skill %)|\S+)/gi,
    ) ?? [];
  const known = headings.filter(namesAColumn).length;
  return known >= 2 && known >= headings.length * 0.7 ? headerOf(headings) : undefined;
}
