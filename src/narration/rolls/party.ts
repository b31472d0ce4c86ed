import type { RollCard } from '../../play/journal.js';
import type { PartyReport } from '../../play/party.js';
import { succeeds } from '../../rules/index.js';
import { COLOURS } from '../style.js';
import { rollCard } from './card.js';
import { versus } from './d100.js';
import { GRADE_NAMES } from './outcomes.js';

export function tellPartyRoll(report: PartyReport): RollCard {
  const { skill, modifier, members } = report;
  const rolls = members.flatMap(({ rolled }) => rolled?.roll ?? []);
  const successes = rolls.filter(({ grade }) => succeeds(grade)).length;
  const card = rollCard(report, {
    what: skill,
    title:
      successes > 0 ? `✅ Success for ${successes} of ${rolls.length}` : '❌ Failure for everyone',
    description: `The party rolls ${skill}.`,
    colour: successes > 0 ? COLOURS.success : COLOURS.failure,
    fields: {},
  });
  // Two members may share a name, so these cannot be keyed by it.
  const fields = members.map(({ name, rolled }) => ({
    name,
    value: rolled
      ? `${GRADE_NAMES[rolled.roll.grade]} · ${versus(rolled.roll, { skill: rolled.skill, modifier })}`
      : 'No such skill saved',
  }));
  return { ...card, fields };
}
