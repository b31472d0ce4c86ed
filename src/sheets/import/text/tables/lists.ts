/** A row that is a skill, a weapon or a hit location. */
import { numberIn } from '../../rows.js';
import { readAttribute } from '../attributes.js';
import { isFilled, leftOver, wordsOf, type Cell } from './cells.js';
import { SUBJECTS, type Role } from './columns.js';
import { Cursor, matchWhole, pattern } from '../cursor.js';
import { unread, type Figures, type Phrase } from '../facts.js';
import { DAMAGE, rangeCalled, statCalled, typeCalled } from '../figures.js';
import { readLocation } from '../locations.js';

const WHOLE_DAMAGE = pattern`${DAMAGE}`;

export function readListRow(cells: readonly Cell[]): Phrase[] | undefined {
  const groups = sideBySide(cells).filter((group) => group.some(isFilled));
  const read = groups.map(readGroup);
  if (!read.some(Boolean)) return undefined;
  return groups.flatMap((group, at) => read[at] ?? [unread(wordsOf(group))]);
}

/** Sheets often print two or three lists abreast: `Skill, %, Skill, %`. */
function sideBySide(cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [];
  for (const cell of cells) {
    const group = groups.at(-1);
    if (group && !opensAnother(cell, group)) group.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

function opensAnother({ role }: Cell, group: readonly Cell[]): boolean {
  if (!SUBJECTS.includes(role)) return false;
  const roles = group.map((cell) => cell.role);
  if (roles.includes(role)) return true;
  // Beside a weapon, `Skill` and `Stat` say what it is rolled with.
  if (roles.includes('weapon')) return role === 'location';
  const isComplete = roles.includes('value') && roles.some((each) => SUBJECTS.includes(each));
  return isComplete && role !== 'stat' && role !== 'name';
}

function readGroup(cells: readonly Cell[]): Phrase[] | undefined {
  const subject = SUBJECTS.flatMap((wanted) => cells.filter(({ role }) => role === wanted))[0];
  if (!subject || !/\p{L}/u.test(subject.text)) return undefined;
  const others = cells.filter((cell) => cell !== subject && isFilled(cell));
  return subject.role === 'location'
    ? readLocationRow(subject, others)
    : readEntryRow(subject, others);
}

const LOCATION_LABELS: Partial<Record<Role, string>> = {
  d20: '',
  both: '',
  points: '',
  armour: 'AP ',
  hitPoints: 'HP ',
};

function readLocationRow(subject: Cell, others: readonly Cell[]): Phrase[] | undefined {
  const said = (roles: readonly Role[]): string[] =>
    roles.flatMap((wanted) =>
      others
        .filter(({ role }) => role === wanted)
        .map(({ text }) => `${LOCATION_LABELS[wanted]}${numberIn(text) ?? text}`),
    );
  const cursor = new Cursor(
    [...said(['d20']), subject.text, ...said(['both', 'points', 'armour', 'hitPoints'])].join(' '),
  );
  const location = readLocation(cursor, 'hitPoints');
  if (!location || !cursor.done) return undefined;
  const missile = others.find(({ heading }) => /^missile/i.test(heading));
  const unused = others.filter(
    (cell) => cell !== missile && !(cell.role && cell.role in LOCATION_LABELS),
  );
  const text = wordsOf([subject, ...others]);
  return [{ ...location, missileRoll: missile !== undefined, text }, ...leftOver(unused)];
}

function readEntryRow(subject: Cell, others: readonly Cell[]): Phrase[] | undefined {
  const text = wordsOf([subject, ...others]);
  const hasTotal = others.some(({ role }) => role === 'total');
  const figures: Figures = {};
  const unused: Cell[] = [];
  for (const cell of others.flatMap(withPointsApart)) {
    if (hasTotal && cell.role === 'part') continue;
    const found =
      hasTotal && cell.role === 'value' ? undefined : figuresIn(cell, subject.role === 'weapon');
    if (found && !Object.keys(found).some((key) => key in figures)) Object.assign(figures, found);
    else unused.push(cell);
  }
  if ((figures.value ?? figures.damage ?? figures.parry ?? figures.lead) === undefined) {
    return undefined;
  }

  // `STR` and `Hit points` turn up in lists of skills.
  const cursor = new Cursor(`${subject.text} ${figures.value}`);
  const attribute = readAttribute(cursor);
  const section = subject.role === 'weapon' ? 'weapons' : 'skills';
  const isAttribute =
    attribute && cursor.done && !(attribute.kind === 'unread' && subject.role === 'skill');
  const statement = isAttribute
    ? attribute
    : ({ kind: 'entry', name: subject.text, figures, section } as const);
  return [{ ...statement, text }, ...leftOver(unused)];
}

/** Of a weapon's `AP/HP`, a sheet keeps the hit points. */
function withPointsApart(cell: Cell): Cell[] {
  const [, armour, hitPoints] = /^(\d+) ?\/ ?(\d+)$/.exec(cell.text) ?? [];
  if (cell.role !== 'both' || !armour || !hitPoints) return [cell];
  return [
    { heading: 'AP', role: 'unkept', text: armour },
    { heading: 'HP', role: 'hitPoints', text: hitPoints },
  ];
}

function figuresIn({ role, text }: Cell, ofWeapon: boolean): Figures | undefined {
  const number = numberIn(text.replace(/ ?\(\d+\/\d+\)$/, ''));
  const as = <Key extends keyof Figures>(key: Key, value: Figures[Key]): Figures | undefined =>
    value === undefined ? undefined : { [key]: value };

  switch (role) {
    case 'value':
    case 'total':
    case 'skill': {
      const [, attack, parry] = /^(\d+)%? ?\/ ?(\d+)%?$/.exec(text) ?? [];
      const [, base, modifier] = /^(\d+)([+-]\d+)%?$/.exec(text) ?? [];
      if (modifier) return { value: Number(base), modifier: Number(modifier) };
      if (ofWeapon && parry) return { value: Number(attack), parry: Number(parry) };
      return (
        as('value', number) ?? (ofWeapon && /^\p{L}/u.test(text) ? { usesSkill: text } : undefined)
      );
    }
    case 'damage':
      return matchWhole(WHOLE_DAMAGE, text)
        ? { damage: text }
        : as('lead', numberIn(text.replace(/^lead ?/i, '')));
    case 'strikeRank':
    case 'parry':
      return as(role, number);
    case 'armour':
    case 'hitPoints':
    case 'points':
      return as('points', number);
    case 'type':
      return as('type', typeCalled(text));
    case 'range':
      return as('range', rangeCalled(text));
    case 'stat':
      return as('stat', statCalled(text));
    default:
      return undefined;
  }
}
