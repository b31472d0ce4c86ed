import type { Arms } from './damage.js';
import { isAtLeast, succeeds, type Grade } from './skill-roll.js';
import { isRanged } from './weapons.js';

/** How a defender meets a hit. `points` is a shield's rating, or a weapon's remaining hit points. */
export type Guard =
  | { readonly kind: 'dodge'; readonly chance: number }
  | { readonly kind: 'shield' | 'weapon'; readonly chance: number; readonly points: number };

export type GuardOutcome = 'dodged' | 'parried' | 'failed';

/** Ruling: missiles are not parried or dodged. */
export function canBeGuarded({ range }: Arms): boolean {
  return !isRanged(range);
}

export function guardOutcome(guard: Guard, guardGrade: Grade, attackGrade: Grade): GuardOutcome {
  if (guard.kind === 'dodge') return isAtLeast(guardGrade, attackGrade) ? 'dodged' : 'failed';
  return succeeds(guardGrade) ? 'parried' : 'failed';
}

/** Ruling: impaling and natural weapons do not wear a parrying weapon. Nothing wears a shield. */
export function wearsDown(guard: Guard, { type, range }: Arms): boolean {
  return guard.kind === 'weapon' && type !== 'impale' && range !== 'natural';
}
