import type { Roller } from '../dice/roller.js';

export const RAPIDFIRE_STATS = ['Body', 'Mind', 'Spirit'] as const;
export type RapidfireStat = (typeof RAPIDFIRE_STATS)[number];

export const RAPIDFIRE_RANGES = {
  stat: { min: -2, max: 2 },
  skill: { min: 0, max: 6 },
} as const;

export interface RapidfireTest {
  readonly stat: number;
  readonly skill: number;
  /** Points spent and penalties. */
  readonly modifier: number;
  readonly difficulty: number;
}

export interface RapidfireResult extends RapidfireTest {
  /** One die, or two with a knack. */
  readonly dice: readonly number[];
  readonly die: number;
  readonly total: number;
  readonly lead: number;
  readonly success: boolean;
}

/** A knack throws two dice, and the better one counts. */
export function throwRapidfireDice(knack: boolean, roller: Roller): number[] {
  return knack ? [roller(6), roller(6)] : [roller(6)];
}

export function readRapidfire(dice: readonly number[], test: RapidfireTest): RapidfireResult {
  const { stat, skill, modifier, difficulty } = test;
  const die = Math.max(...dice);
  const total = die + stat + skill + modifier;
  const lead = total - difficulty;
  // Ruling: a tie succeeds, with a lead of 0.
  return { stat, skill, modifier, difficulty, dice, die, total, lead, success: lead >= 0 };
}

/** Highest acts first. */
export function rollInitiative(mind: number, awareness: number, roller: Roller): number {
  return roller(6) + mind + awareness;
}
