import { readRapidfire, type RapidfireResult, type RapidfireTest } from './test.js';

/** A test whose difficulty is the target's defence. Nobody rolls to defend. */
export interface RapidfireAttack extends RapidfireTest {
  /** The N of "lead + N". */
  readonly damage: number;
  readonly armour: number;
}

export interface RapidfireAttackResult extends RapidfireResult {
  readonly damage: number;
  readonly armour: number;
  /** What comes off the target's health. */
  readonly through: number;
}

export function readRapidfireAttack(
  dice: readonly number[],
  attack: RapidfireAttack,
): RapidfireAttackResult {
  const { damage, armour } = attack;
  const result = readRapidfire(dice, attack);
  const through = result.success ? Math.max(0, result.lead + damage - armour) : 0;
  return { ...result, damage, armour, through };
}

export function isDownAndDying(healthLeft: number): boolean {
  return healthLeft <= 0;
}
