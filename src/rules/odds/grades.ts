import { D100_FACES } from '../percentile/d100.js';
import type { ReadingName } from '../percentile/house-rules.js';
import { readRoll, type Grade } from '../percentile/skill-roll.js';

/** The faces of the d100 that give each grade, lowest first. Their number is its percentage. */
export function rollsByGrade(chance: number, reading: ReadingName): Record<Grade, number[]> {
  const rolls = byGrade<number[]>(() => []);
  for (const face of D100_FACES) rolls[readRoll(face, chance, reading).grade].push(face);
  return rolls;
}

export function byGrade<Value>(valueFor: (grade: Grade) => Value): Record<Grade, Value> {
  return {
    critical: valueFor('critical'),
    special: valueFor('special'),
    success: valueFor('success'),
    failure: valueFor('failure'),
    fumble: valueFor('fumble'),
  };
}
