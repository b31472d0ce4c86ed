import type { Roller } from '../dice/roller.js';
import { D100_FACES, hits } from './d100.js';
import type { Special } from './damage.js';
import type { ReadingName } from './house-rules.js';
import { READINGS } from './readings.js';
import { isRanged, type WeaponRange } from './weapons.js';

/** `stuck` holds up the attacker; an `embedded` arrow or javelin only stays in the target. */
export type Lodging = 'stuck' | 'embedded';

/** Tries are numbered: 0 is the immediate one, then 1 to 5 on later turns. */
export const IMMEDIATE_TRY = 0;
/** Ruling: "after five turns of trying" means that the fifth later try always works. */
export const LAST_TRY = 5;

/** Ruling: a weapon lodges only if some damage gets through, or if none was given. */
export function lodgingOf(
  special: Special | undefined,
  range: WeaponRange,
  through: number | undefined,
): Lodging | undefined {
  if (special !== 'impale' || range === 'natural' || through === 0) return undefined;
  return isRanged(range) ? 'embedded' : 'stuck';
}

/** Ruling: `chance` is the one that the attack had. */
export interface FreeingTry {
  readonly attempt: number;
  readonly chance: number;
  readonly reading: ReadingName;
}

export interface FreeingResult extends FreeingTry {
  /** Absent on the last try, which needs no roll. */
  readonly roll: number | undefined;
  readonly freed: boolean;
}

/** Ruling: a fumble here is only a failure. */
export function frees(roll: number, { attempt, chance, reading }: FreeingTry): boolean {
  if (attempt >= LAST_TRY) return true;
  if (!hits(roll, chance)) return false;
  return attempt > IMMEDIATE_TRY || READINGS[reading].freesAtOnce(roll, chance);
}

export function tryToFree(freeing: FreeingTry, roller: Roller, thrown?: number): FreeingResult {
  const { attempt, chance, reading } = freeing;
  const roll = attempt >= LAST_TRY ? undefined : (thrown ?? roller(100));
  return { attempt, chance, reading, roll, freed: roll === undefined || frees(roll, freeing) };
}

/** How many of the 100 rolls would free the weapon. */
export function percentToFree(freeing: FreeingTry): number {
  return D100_FACES.filter((roll) => frees(roll, freeing)).length;
}
