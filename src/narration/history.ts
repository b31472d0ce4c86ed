import { clip, dotted } from '../common/text.js';
import { lines, type Card, type Text } from '../dispatch/reply.js';
import type { RollCard, RollEntry } from '../play/journal.js';
import { toCsv } from '../sheets/export/csv.js';
import { notice } from './style.js';

/** For the words of a page's rolls. The rest of a description is for times, marks and escaping. */
const PAGE_ROOM = 2000;
const LINE_ROOM = 200;

function marksOf({ visibility, revealedAt, undoneAt, record }: RollEntry): string[] {
  return [
    visibility !== 'public' && visibility,
    revealedAt !== null && 'revealed',
    record.typed && 'typed in',
    undoneAt !== null && 'undone',
  ].filter((mark) => mark !== false);
}

const outcomeOf = ({ title }: RollCard): string => title.replace(/^\S+ /u, '');

const fieldOf = ({ fields }: RollCard, name: string): string | undefined =>
  fields.find((field) => field.name === name)?.value;

/** `Impale to the abdomen (20 vs 39%)` */
function gist(card: RollCard): string {
  const outcome = outcomeOf(card);
  const [figure] = (fieldOf(card, 'Roll') ?? fieldOf(card, 'Total') ?? '').split(/ [·=(]/);
  return figure && figure !== outcome ? `${outcome} (${figure})` : outcome;
}

/** One roll in a line: who and what, then how it went. */
function rollLine({ record: { cards } }: RollEntry, length: number): string {
  const result = clip(cards.map(gist).join(', then '), Math.floor(0.7 * length));
  return `${clip(cards[0]?.author ?? '', length - result.length - 2)}: ${result}`;
}

export function historyCard(rolls: readonly RollEntry[], offset: number): Card {
  const room = Math.min(LINE_ROOM, Math.floor(PAGE_ROOM / rolls.length));
  const rows = rolls.map((roll, index): Text => [
    { bold: `${offset + index + 1}` },
    ' ',
    { time: roll.at, relative: true },
    ` · ${dotted(rollLine(roll, room), marksOf(roll).join(', '))}`,
  ]);
  return notice('Recent rolls', {
    description: rows.length > 0 ? lines(rows) : 'There are no rolls here that you can see.',
    footer: rows.length > 0 ? 'Newest first' : undefined,
  });
}

const CSV_FIELDS = [
  'Roll',
  'Location',
  'Guard',
  'Damage',
  'Wound',
  'Weapon',
  'Fumble',
  'Total',
  'Lead',
];

/** A row for each card, so a split attack has two. */
export function historyCsv(rolls: readonly RollEntry[]): string {
  const rows = rolls.flatMap((roll) =>
    roll.record.cards.map((card) => [
      new Date(roll.at).toISOString(),
      roll.userName,
      card.author,
      outcomeOf(card),
      marksOf(roll).join(', '),
      ...CSV_FIELDS.map((name) => fieldOf(card, name) ?? ''),
      [
        card.description,
        ...card.fields
          .filter(({ name }) => !CSV_FIELDS.includes(name))
          .map(({ name, value }) => `${name}: ${value}`),
        card.footer ?? '',
      ]
        .join('\n')
        .trim(),
    ]),
  );
  return toCsv([
    ['Time (UTC)', 'User', 'What', 'Outcome', 'Marks', ...CSV_FIELDS, 'Details'],
    ...rows,
  ]);
}
