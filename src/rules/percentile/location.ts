import { digitsOf, isAutomaticHit } from './d100.js';
import type { HouseRules } from './house-rules.js';
import { READINGS } from './readings.js';
import type { SkillRoll } from './skill-roll.js';

/** The ones digit, with 0 as 10, plus 10 if the tens digit is odd. So 20 is 10, and 30 is 20. */
export function d20OffTheDice(roll: number): number {
  const { tens, ones } = digitsOf(roll);
  return (ones || 10) + (tens % 2) * 10;
}

/** Whether this hit takes its location from a separate d20. */
export function needsLocationDie({ roll, grade }: SkillRoll, rules: HouseRules): boolean {
  if (!READINGS[rules.reading].locationOffTheDice) return true;
  switch (rules.location) {
    case 'dice':
      return false;
    case 'd20-on-critical':
      return grade === 'critical';
    case 'd20-on-critical-or-automatic':
      // Ruling: 01–05 count as automatic at any skill.
      return grade === 'critical' || isAutomaticHit(roll);
    case 'd20-always':
      return true;
  }
}
