import type { Card, Message } from '../../dispatch/reply.js';
import type { RollCard, RollEntry } from '../../play/journal.js';
import { notice } from '../style.js';

/** What the channel sees of a blind roll. It takes the heading alone, which holds no result. */
export function blindNotice({ author }: Pick<RollCard, 'author'>): Card {
  return notice('🙈 Blind roll', {
    author,
    description: 'The dice have fallen, and only the GM can see how.',
  });
}

/** A journalled roll shown again, with the time that it was made. */
export function retell(entry: RollEntry, as: 'revealed' | 'viewed'): Message {
  const { visibility, userName, at, undoneAt, record } = entry;
  const opening = as === 'revealed' ? `Revealed: a ${visibility} roll` : 'A blind roll';
  return {
    text: [
      `${opening} by ${userName}, made `,
      { time: at },
      undoneAt === null ? '.' : ', and since undone.',
    ],
    cards: record.cards,
  };
}
