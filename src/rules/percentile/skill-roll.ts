import { hits } from './d100.js';
import type { ReadingName } from './house-rules.js';
import { READINGS } from './readings.js';

/** Best first. */
export const GRADES = ['critical', 'special', 'success', 'failure', 'fumble'] as const;
export type Grade = (typeof GRADES)[number];

export interface SkillRoll {
  /** 1 to 100. */
  readonly roll: number;
  readonly chance: number;
  readonly reading: ReadingName;
  readonly grade: Grade;
}

/** Reads a d100 that has already been thrown. */
export function readRoll(roll: number, chance: number, reading: ReadingName): SkillRoll {
  return { roll, chance, reading, grade: gradeOf(roll, chance, reading) };
}

function gradeOf(roll: number, chance: number, reading: ReadingName): Grade {
  const { isCritical, isSpecial, isFumble } = READINGS[reading];
  // Ruling: 96 and up misses at any skill, so 99 always fumbles under the Conventions.
  if (!hits(roll, chance)) return isFumble(roll, chance) ? 'fumble' : 'failure';
  if (isCritical(roll, chance)) return 'critical';
  return isSpecial(roll, chance) ? 'special' : 'success';
}

export function isAtLeast(grade: Grade, other: Grade): boolean {
  return GRADES.indexOf(grade) <= GRADES.indexOf(other);
}

export function succeeds(grade: Grade): boolean {
  return isAtLeast(grade, 'success');
}
