import { lines, type Card } from '../dispatch/reply.js';
import type { Person } from '../dispatch/request.js';
import type { UserData } from '../play/privacy.js';
import { notice } from './style.js';

export function policyCard(historyDays: number): Card {
  return notice('What Onethrow stores', {
    description:
      'Only what you give it through commands. It cannot read your messages, and it shares nothing.',
    fields: [
      {
        name: 'Until you delete it',
        value:
          'Your Discord id with your characters, their wounds, and your seats as GM or party member.',
      },
      {
        name: `For ${historyDays} days`,
        value:
          'A journal of your actions and rolls, with your display name and the channel; stuck weapons; and ended fights. A running fight keeps its rolls until it ends.',
      },
      {
        name: 'For a day',
        value: 'An import that you have previewed but not saved. The file itself is never kept.',
      },
      {
        name: 'Your choices',
        value: lines([
          [{ code: '/privacy export' }, ' gives you a copy.'],
          [{ code: '/privacy forget' }, ' deletes all of it, at once.'],
        ]),
      },
    ],
    footer: 'Whoever hosts this copy of the bot holds its database and its backups.',
  });
}

export const FORGET_QUESTION: Card = notice('Forget everything about you?', {
  description:
    'This deletes all your characters and rolls, in every server, and gives up your seats as GM. Your fighters leave their fights. It cannot be undone: /privacy export saves a copy first.',
});

export const FORGOTTEN: Card = notice('Forgotten', {
  description: 'Nothing about you is stored now. Messages that are already in Discord stay there.',
});

/** Everything but the sheets, which go in a file of their own that imports back. */
export function activityJson(user: Person, { characters, rolls, ...seats }: UserData): string {
  return JSON.stringify(
    {
      user: user.id,
      ...seats,
      characters: characters.map(({ sheet, wounds, habits, fightingIn }) => ({
        name: sheet.name,
        wounds,
        habits,
        fightingIn,
      })),
      rolls: rolls.map(({ at, userName, channelId, visibility, record }) => ({
        at: new Date(at).toISOString(),
        userName,
        channelId,
        visibility,
        shown: record.cards,
      })),
    },
    undefined,
    1,
  );
}
