import { chanceOf, hits } from './d100.js';
import type { ReadingName } from './house-rules.js';
import { READINGS } from './readings.js';

/** A characteristic check or a resistance roll. Neither has criticals or fumbles. */
export interface Check {
  readonly die: 20 | 100;
  readonly roll: number;
  /** What the roll was compared with: see each function. */
  readonly target: number;
  readonly success: boolean;
}

export function checkDie(reading: ReadingName): 20 | 100 {
  return READINGS[reading].checkDie;
}

/** A d20 at or under the characteristic; in `classic`, a d100 against five times it. */
export function readCheck(roll: number, characteristic: number, reading: ReadingName): Check {
  if (checkDie(reading) === 100) return percentile(roll, chanceOf(5 * characteristic));
  return { die: 20, roll, target: characteristic, success: roll <= characteristic };
}

/**
 * A d20 plus (active − 10) must exceed passive, so `target` is the lowest face that would, were a
 * natural 1 not a failure. In `classic`, a d100 against 50 + 5 × (active − passive).
 */
export function readResistance(
  roll: number,
  active: number,
  passive: number,
  reading: ReadingName,
): Check {
  if (checkDie(reading) === 100) return percentile(roll, chanceOf(50, 5 * (active - passive)));
  const target = passive - (active - 10) + 1;
  return { die: 20, roll, target, success: roll > 1 && roll >= target };
}

function percentile(roll: number, chance: number): Check {
  return { die: 100, roll, target: chance, success: hits(roll, chance) };
}
