import type { RollCard } from '../../play/journal.js';
import type { SkillReport } from '../../play/rolls/skill.js';
import type { Voice } from '../voice.js';
import { rollCard, tickNote } from './card.js';
import { rollText } from './d100.js';
import { outcome } from './outcomes.js';

const NARROW_MARGIN = 2;

export function tellSkillRoll(report: SkillReport, voice: Voice): RollCard {
  const { who, skill, modifier, roll, typed, ticked } = report;
  return rollCard(report, {
    what: skill.name,
    ...outcome(voice, who, roll.grade, Math.abs(roll.roll - roll.chance) <= NARROW_MARGIN),
    fields: { Roll: rollText(roll, { skill: skill.value, modifier }, typed, 'success') },
    notes: [tickNote(ticked, skill.name)],
  });
}
