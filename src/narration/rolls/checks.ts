import { dotted } from '../../common/text.js';
import type { RollCard } from '../../play/journal.js';
import type {
  CharacteristicReport,
  CheckReport,
  ResistanceReport,
} from '../../play/rolls/checks.js';
import { addend, d100 } from '../numbers.js';
import type { Voice } from '../voice.js';
import { TYPED_IN, rollCard } from './card.js';
import { outcome } from './outcomes.js';

export function tellCheck(report: CharacteristicReport, voice: Voice): RollCard {
  const { stat, modifier, check } = report;
  const sum = `${[stat.name, stat.value].join(' ').trim()}${addend(modifier)}`;
  const roll =
    check.die === 20
      ? `${check.roll} vs ${check.target} · d20 at or under ${sum}`
      : `${d100(check.roll)} vs ${check.target}% · 5 × ${modifier ? `(${sum})` : sum}`;
  return checkCard(report, voice, `${stat.name ?? 'Characteristic'} check`, roll);
}

export function tellResistance(report: ResistanceReport, voice: Voice): RollCard {
  const { stat, passive, check } = report;
  const what = `${stat.name ?? 'Resistance'} ${stat.value} against ${passive}`;
  if (check.die === 100) {
    const roll = `${d100(check.roll)} vs ${check.target}% · 50 + 5 × (${stat.value} − ${passive})`;
    return checkCard(report, voice, what, roll);
  }
  const roll = `${check.roll} · ${check.roll === 1 ? 'a natural 1 always fails' : 'on a d20'}`;
  const total = `${check.roll + stat.value - 10} = ${check.roll} + (${stat.value} − 10) · must exceed ${passive}`;
  return checkCard(report, voice, what, roll, total);
}

function checkCard(
  report: CheckReport,
  voice: Voice,
  what: string,
  roll: string,
  total?: string,
): RollCard {
  const { who, check, typed } = report;
  const isNarrow = Math.abs(check.roll - check.target) <= (check.success ? 0 : 1);
  return rollCard(report, {
    what,
    ...outcome(voice, who, check.success ? 'success' : 'failure', isNarrow),
    fields: { Roll: dotted(roll, typed && TYPED_IN), Total: total },
  });
}
