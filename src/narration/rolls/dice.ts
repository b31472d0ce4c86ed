import type { RollCard } from '../../play/journal.js';
import type { DiceReport } from '../../play/rolls/dice.js';
import { rangeOf } from '../../rules/index.js';
import { COLOURS } from '../style.js';
import { rollCard } from './card.js';
import { facesOf, notation, working } from './working.js';

const FIELD_ROOM = 900;
const DESCRIPTION_ROOM = 3000;

export function tellDice(report: DiceReport): RollCard {
  const { who, expression, rolls } = report;
  const [first] = rolls;
  const colour = COLOURS.plain;
  if (first && rolls.length === 1) {
    const { min, max } = rangeOf(expression);
    const extreme = (first.total === max && 'highest') || (first.total === min && 'lowest');
    const remark = min < max && extreme ? `, the ${extreme} that it can be` : '';
    return rollCard(report, {
      title: `🎲 ${first.total}`,
      description: `${who} rolls ${notation(expression)} and gets ${first.total}${remark}.`,
      colour,
      fields: { Total: `${first.total} = ${working(first, FIELD_ROOM)}` },
    });
  }

  const totals = rolls.map(({ total }) => total).join(', ');
  const room = Math.floor(DESCRIPTION_ROOM / rolls.length);
  const lines = rolls.map((roll) => {
    const faces = facesOf(roll, room);
    return faces.length <= room ? `${roll.total} = ${faces}` : String(roll.total);
  });
  return rollCard(report, {
    title: `🎲 ${rolls.length} rolls`,
    description: [`${who} rolls ${notation(expression)}, ${rolls.length} times.`, ...lines].join(
      '\n',
    ),
    colour,
    fields: { Total: totals },
  });
}
