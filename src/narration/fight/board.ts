import { clip, count, dotted } from '../../common/text.js';
import type { Card, Field, Menu, Message } from '../../dispatch/reply.js';
import type { TurnReport } from '../../play/fight/turns.js';
import type { Board, FighterView } from '../../play/fight/views.js';
import { outOf } from '../numbers.js';
import { firstLines } from '../pages.js';
import { notice } from '../style.js';
import { injuriesOf, stateOf } from '../wounds.js';
import { heldText, remarksOn } from './remarks.js';
import { rollCall, type Row } from './roll-call.js';

const MENU_OPTIONS = 25;
const NEWS_ROOM = 120;

/** `9/12 · wounded`, or for a foe that players see, the word alone. */
export function fighterNote(fighter: FighterView): string {
  const { total, health } = fighter;
  return dotted(total && outOf(total), (!total || health !== 'unhurt') && stateOf(fighter));
}

function rowOf(fighter: FighterView, isCurrent: boolean): Row {
  const side = fighter.isFoe ? '🔸 ' : '🔹 ';
  const mark = isCurrent ? '▶️ ' : fighter.isOut ? '❌ ' : side;
  return {
    mark,
    name: fighter.name,
    state: fighterNote(fighter),
    extra: dotted(...injuriesOf(fighter), ...remarksOn(fighter)),
  };
}

export function boardCards(
  { round, current, fighters, system }: Board,
  fields: readonly Field[] = [],
): Card[] {
  const card = notice(
    `⚔️ ${dotted(`Round ${round}`, current && `${current.fighter.name}'s turn`)}`,
    {
      description: 'Nobody is here yet. Players use /fight join, and the GM /fight add.',
      fields,
      footer: `In order of ${system === 'percentile' ? 'strike rank' : 'initiative'}`,
    },
  );
  return rollCall(
    card,
    fighters.map((each) => rowOf(each, each.id === current?.fighter.id)),
  );
}

/** The board that opens a turn. It is the one message that may notify anyone. */
export function turnMessage({ board, arrivals, expired }: TurnReport): Message {
  const { current } = board;
  const reminders = current?.fighter.held.filter(({ weapon }) =>
    current.pulls.some((pull) => pull.weapon === weapon),
  );
  const news = {
    'Joining the fight': arrivals,
    'Worn off': expired.map((each) => `${each.fighter}: ${each.condition}`),
    'Stuck weapon': reminders?.map((each) => `${heldText(each)}: one try this turn`) ?? [],
  };
  const fields = Object.entries(news)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => ({
      name,
      value: firstLines(
        items.map((item) => clip(item, NEWS_ROOM - 1)),
        NEWS_ROOM,
        (rest) => `…and ${rest} more`,
      ),
    }));
  const ping = current?.playerId;
  const text = ping ? [{ user: ping }, ', your turn.'] : undefined;
  return {
    text: current ? text : 'Nobody is able to act.',
    cards: boardCards(board, fields),
    ping,
  };
}

/** Whom the current fighter can attack, the other side first, in pages of one menu each. */
export function targetMenus({ current, fighters }: Board, idOf: (page: number) => string): Menu[] {
  if (!current) return [];
  const { id, name, isFoe, details, held, broken } = current.fighter;
  const priority = (other: FighterView): number =>
    2 * Number(other.isOut) + Number(other.isFoe === isFoe);
  const options = fighters
    .filter((other) => other.id !== id)
    .sort((a, b) => priority(a) - priority(b))
    .map((other) => ({
      label: other.name,
      value: String(other.id),
      note: dotted(other.isFoe === isFoe && 'ally', fighterNote(other)),
    }));
  const weapon = details?.weapon;
  const isUsable = ![...held.map((each) => each.weapon), ...broken].some((each) => each === weapon);
  const action = isUsable
    ? `${name} attacks${weapon ? ` with ${weapon}` : ''}…`
    : `${weapon} cannot be used: /attack with another weapon`;
  return Array.from({ length: Math.ceil(options.length / MENU_OPTIONS) }, (_, page) => {
    const from = page * MENU_OPTIONS;
    const shown = options.slice(from, from + MENU_OPTIONS);
    const range = options.length > MENU_OPTIONS && `Targets ${from + 1}–${from + shown.length}`;
    return { id: idOf(page), placeholder: dotted(range, action), options: shown };
  });
}

export function summaryCards({ round, fighters }: Board): Card[] {
  const card = notice(`🏁 The fight is over, in round ${round}`, {
    description: 'Nobody took part.',
    footer: "Players' wounds carry over until healed. /fight undo takes the ending back.",
  });
  const rows = fighters.map((fighter) => {
    const { attacks, hits, damage } = fighter.tally;
    const record =
      attacks > 0 && `${hits} of ${count(attacks, 'attack')} hit, for ${damage} damage`;
    return { ...rowOf(fighter, false), extra: dotted(record, ...injuriesOf(fighter)) };
  });
  return rollCall(card, rows);
}
