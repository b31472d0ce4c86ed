/** Reads the rows under a header. */
import { numberIn } from '../rows.js';
import type { Work } from '../work.js';
import { attributeCalled, readAttribute } from './attributes.js';
import { SUBJECTS, type Column, type Header, type Role } from './columns.js';
import { Cursor, matchWhole, pattern } from './cursor.js';
import { unread, type Figures, type Phrase } from './facts.js';
import { DAMAGE, rangeCalled, statCalled, typeCalled } from './figures.js';
import { readLocation } from './locations.js';
import { ProseReader } from './prose.js';

interface Cell extends Column {
  readonly text: string;
}

const BLANK = /^(?:[-–—]*|n\/a)$/i;
const WHOLE_DAMAGE = pattern`${DAMAGE}`;
const FIGURE = /^(?:[(+-]?\d[\d.,/%)-]*|\d*d\d.*|[-–—]+(?:\/\d+)?|n\/a)$/i;

/** Cuts a row that has only spaces between its cells: each figure is one, and each run of words. */
export function spacedCells(text: string): string[] {
  const cells: string[] = [];
  let inWords = false;
  for (const word of text.replace(/(?<=\d) (?=%)| (?=\+ )|(?<= \+) /g, '').split(' ')) {
    const isWord = !FIGURE.test(word);
    cells.push(isWord && inWords ? `${cells.pop()} ${word}` : word);
    inWords = isWord;
  }
  return cells;
}

/** Nothing if the row is not one of this table's. */
export function* readRow(
  { kind, columns }: Header,
  texts: readonly string[],
): Work<Phrase[] | undefined> {
  const cells = columns.map((column, at) => ({ ...column, text: texts[at] ?? '' }));
  const phrases = kind === 'roster' ? yield* readRosterRow(cells) : readListRow(cells);
  const overflow = texts.slice(columns.length).filter(Boolean).join(' ');
  return phrases && overflow ? [...phrases, unread(overflow)] : phrases;
}

const isFilled = ({ text }: Cell): boolean => !BLANK.test(text);
const leftOver = ({ heading, text }: Cell): Phrase =>
  unread(text, heading ? `This was not read from the “${heading}” column.` : undefined);

function* readRosterRow(cells: readonly Cell[]): Work<Phrase[] | undefined> {
  const figures = cells.filter((cell) => attributeCalled(cell.heading) && isFilled(cell));
  if (figures.filter(({ text }) => /^[+-]?\d/.test(text)).length * 2 <= figures.length)
    return undefined;

  const prose = new ProseReader();
  const naming = cells.find(
    ({ role, text }, at) => role === 'name' || (at === 0 && !role && !/^[+-]?\d/.test(text)),
  );
  const rest = cells.filter((cell) => cell !== naming && isFilled(cell));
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

function readListRow(cells: readonly Cell[]): Phrase[] | undefined {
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
    const repeats = SUBJECTS.includes(cell.role) && group?.some(({ role }) => role === cell.role);
    const follows =
      ['weapon', 'location'].includes(cell.role ?? '') &&
      group?.some(({ role }) => role === 'value');
    const afterStats =
      cell.role === 'skill' &&
      group?.some(({ role }) => role === 'value') &&
      !group.some(({ role }) => role === 'weapon');
    const hasSubject = group?.some(({ role }) => SUBJECTS.includes(role));
    if (group && !(hasSubject && (repeats || follows || afterStats))) group.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

const wordsOf = (cells: readonly Cell[]): string =>
  cells
    .map(({ text }) => text)
    .filter(Boolean)
    .join(' ');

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
  // Missiles hit by the same table here, so their own column of rolls is no loss worth a line each.
  const unused = others.filter(
    ({ role, heading }) => !(role && role in LOCATION_LABELS) && !/^missile/i.test(heading),
  );
  return [{ ...location, text: wordsOf([subject, ...others]) }, ...unused.map(leftOver)];
}

function readEntryRow(subject: Cell, others: readonly Cell[]): Phrase[] | undefined {
  const text = wordsOf([subject, ...others]);
  const hasTotal = others.some(({ role }) => role === 'total');
  const figures: Figures = {};
  const unused: Cell[] = [];
  for (const cell of others) {
    const found =
      hasTotal && cell.role === 'value' ? undefined : figuresIn(cell, subject.role === 'weapon');
    if (found && !Object.keys(found).some((key) => key in figures)) Object.assign(figures, found);
    else unused.push(cell);
  }
  if ((figures.value ?? figures.damage ?? figures.parry ?? figures.lead) === undefined)
    return undefined;

  // `STR` and `Hit points` turn up in lists of skills.
  const cursor = new Cursor(`${subject.text} ${figures.value}`);
  const attribute = readAttribute(cursor);
  const section = subject.role === 'weapon' ? 'weapons' : 'skills';
  const isAttribute =
    attribute && cursor.done && !(attribute.kind === 'unread' && subject.role === 'skill');
  const statement = isAttribute
    ? attribute
    : ({ kind: 'entry', name: subject.text, figures, section } as const);
  return [{ ...statement, text }, ...unused.map(leftOver)];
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
