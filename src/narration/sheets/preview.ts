import { allOf, capitalise, clip, count, dotted } from '../../common/text.js';
import { lines, type Card, type Menu } from '../../dispatch/reply.js';
import type { Preview } from '../../play/imports.js';
import { BODY_NAMES } from '../../rules/index.js';
import { sameName } from '../../sheets/names.js';
import { SYSTEM_NAMES, type Sheet } from '../../sheets/sheet.js';
import { pageOf, type Paged, type Section } from '../pages.js';
import { notice } from '../style.js';
import { protectionLines, skillLines, statLines, weaponLines } from './lines.js';

const NAMES_LISTED = 8;
/** A message has five rows, and the buttons need one. */
const MOST_MENUS = 4;

function someOf(names: readonly string[]): string {
  const unlisted = names.length - NAMES_LISTED;
  return allOf(unlisted > 0 ? [...names.slice(0, NAMES_LISTED), `${unlisted} more`] : names);
}

/** What was not understood comes first, so that it cannot be missed on a later page. */
export function previewPage(preview: Preview, wanted: number): Paged<Card> {
  const { characters, replaces, unread, unreadCount } = preview;
  const unlisted = unreadCount - unread.length;
  const unreadLines = [
    ...unread.map(
      ({ line, text, reason }) => `Line ${line}: ${text}${reason ? ` (${reason})` : ''}`,
    ),
    ...(unlisted > 0 ? [`…and ${count(unlisted, 'more line')}.`] : []),
  ];
  const sections = [
    { name: 'Not understood', lines: unreadLines },
    ...characters.flatMap((each) => sectionsOf(each, replaces)),
  ];
  const { content: fields, footer, ...position } = pageOf(sections, wanted);
  const card = notice(
    `Import ${characters.length === 1 ? characters[0]?.sheet.name : count(characters.length, 'character')}?`,
    {
      description: lines(
        [
          characters.length > 1 && `Found ${someOf(characters.map(({ sheet }) => sheet.name))}.`,
          replaces.length > 0 && `Saving replaces your ${someOf(replaces)}. Wounds are kept.`,
          unreadCount > 0
            ? `${count(unreadCount, 'line')} not understood, and left out.`
            : 'Every line was understood.',
        ].filter((line) => line !== false),
      ),
      fields,
      footer: dotted(footer, 'Nothing is saved until you press Save'),
    },
  );
  return { ...position, content: card };
}

function sectionsOf(
  { sheet, notes, bodyAssumed }: Preview['characters'][number],
  replaces: readonly string[],
): Section[] {
  const body = sheet.system === 'percentile' && bodyAssumed && sheet.body === 'humanoid';
  const remarks = [
    ...notes,
    ...(body ? ['No body is given, so I assumed humanoid. Pick another below.'] : []),
  ];
  const short = clip(sheet.name, 24);
  return [
    {
      name: sheet.name,
      lines: [
        dotted(
          `${capitalise(SYSTEM_NAMES[sheet.system])} character`,
          replaces.some((name) => sameName(name, sheet.name)) && 'replaces yours',
        ),
        ...statLines(sheet),
        ...protectionLines(sheet),
      ],
    },
    { name: `${short}: weapons`, lines: weaponLines(sheet) },
    { name: `${short}: skills`, lines: skillLines(sheet) },
    { name: `${short}: notes`, lines: remarks },
  ];
}

/** A menu of bodies for each character on this page whose body was assumed. */
export function bodyMenus(
  { characters }: Preview,
  page: Card,
  idOf: (index: number) => string,
): Menu[] {
  return characters
    .flatMap(({ sheet, bodyAssumed }, index) => {
      const isShown =
        characters.length === 1 || page.fields?.some(({ name }) => name === sheet.name);
      if (!bodyAssumed || !isShown || sheet.system !== 'percentile') return [];
      const options = BODY_NAMES.map((body) => ({ label: body, value: body }));
      return { id: idOf(index), placeholder: `${sheet.name}'s body: ${sheet.body}`, options };
    })
    .slice(0, MOST_MENUS);
}

export function importedCard(sheets: readonly Sheet[]): Card {
  const [first] = sheets;
  const command = first?.system === 'rapidfire' ? '/rapidfire attack' : '/attack';
  return notice(`Saved ${sheets.length === 1 ? first?.name : count(sheets.length, 'character')}`, {
    description: `${first?.name} is now your active character here. Try ${command}, or /character show.`,
  });
}
