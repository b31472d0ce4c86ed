import { dotted } from '../../common/text.js';
import type { Damage, DamageTerm } from '../../rules/index.js';
import { addend } from '../numbers.js';
import { working } from './working.js';

/** A blow has at most three terms, and they share one field. */
const TERM_ROOM = 280;

const LABELS: Readonly<Record<DamageTerm['source'], string>> = {
  weapon: '',
  bonus: '',
  'half-bonus': '',
  maximum: ' maximum',
  impale: ' impale',
  slash: ' slash',
  crush: ' crush',
};

/** The value of a `Damage` field: `12 = 1d6+1 [4]+1 + 7 impale + 1d4 [2] − 2 armour`. */
export function damageText(damage: Damage): string {
  const { terms, doubled, parried, armour, ignoresArmour, through } = damage;
  const sum = terms.map((term, index) => termText(term, index === 0)).join('');
  const stopped = addend(-parried, 'parried') + (ignoresArmour ? '' : addend(-armour, 'armour'));
  return dotted(
    `${through} = ${doubled ? `2 × (${sum})` : sum}${stopped}`,
    through === 0 && 'nothing gets through',
    doubled && 'a parried critical is doubled',
    ignoresArmour && (armour > 0 ? `ignores ${armour} armour` : 'ignores armour'),
  );
}

function termText(term: Damage['terms'][number], isFirst: boolean): string {
  const { expression, source, halfOf, total } = term;
  if (halfOf) {
    const whole = working({ ...term, expression: halfOf }, TERM_ROOM);
    return `${addend(total) || ' + 0'} (half of ${whole})`;
  }
  if (isFirst) return working(term, TERM_ROOM) + LABELS[source];
  const isPenalty = expression.kind === 'negation' && expression.operand.kind !== 'operation';
  const shown = isPenalty ? { ...term, expression: expression.operand } : term;
  return ` ${isPenalty ? '−' : '+'} ${working(shown, TERM_ROOM)}${LABELS[source]}`;
}
