import type { Roller } from '../dice/roller.js';
import { chanceOf, hits } from './d100.js';
import type { HouseRules } from './house-rules.js';

export interface Improvement {
  readonly method: HouseRules['experience'];
  readonly roll: number;
  /** `rq2`: the chance to roll at or under. `brp`: the skill to beat. */
  readonly target: number;
  /** What INT added: to the chance in `rq2`, to the roll in `brp`. */
  readonly fromInt: number;
  readonly gain: number;
}

/** One experience roll for a ticked skill. Ruling: an unknown INT adds nothing. */
export function rollImprovement(
  skill: number,
  int: number | undefined,
  method: HouseRules['experience'],
  roller: Roller,
): Improvement {
  const roll = roller(100);
  if (method === 'brp') {
    const fromInt = Math.ceil((int ?? 0) / 2);
    return { method, roll, target: skill, fromInt, gain: roll + fromInt > skill ? roller(6) : 0 };
  }
  const fromInt = int === undefined ? 0 : 3 * (Math.max(0, int - 12) - Math.max(0, 9 - int));
  const target = chanceOf(100 - skill, fromInt);
  return { method, roll, target, fromInt, gain: hits(roll, target) ? 5 : 0 };
}
