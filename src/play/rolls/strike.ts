import { capitalise } from '../../common/text.js';
import {
  IMMEDIATE_TRY,
  chanceOf,
  resolveAttack,
  type AttackResult,
  type BodyName,
  type Defender,
} from '../../rules/index.js';
import { UNNAMED_WEAPON } from '../../sheets/stock.js';
import { ammunitionOf } from '../../sheets/weapon-names.js';
import type { Stuck } from '../../store/stuck-weapons.js';
import type { WoundReport } from '../fight/views.js';
import type { Scene } from '../scene.js';
import { typedFace, type RollOptions } from './throws.js';
import type { WieldOptions, Wielded } from './wield.js';

export interface AttackOptions extends RollOptions, WieldOptions {
  readonly armour?: number | undefined;
  readonly body?: BodyName | undefined;
  readonly modifier?: number | undefined;
  readonly split?: number | undefined;
  readonly secondTarget?: string | undefined;
}

export interface AttackPlan {
  readonly wielded: Wielded;
  /** The skill of each roll: one, or two for a split. */
  readonly parts: readonly number[];
  readonly options: AttackOptions;
}

/** One roll of an attack, and all that came of it. */
export interface Strike {
  readonly skill: number;
  readonly modifier: number;
  readonly defense: number;
  readonly typed: boolean;
  readonly body: BodyName;
  readonly result: AttackResult;
  readonly target?: string | undefined;
  /** The name of the shield or weapon that the target guarded with. */
  readonly guard?: string | undefined;
  readonly wound?: WoundReport | undefined;
}

/** What an attack did, in a fight or out of one. */
export interface AttackOutcome {
  readonly strikes: readonly Strike[];
  /** The weapon was stuck from an earlier attack, and this one ended the matter. */
  readonly wasStuck?: boolean;
  /** The GM had someone act who could not. */
  readonly overruled?: boolean;
  /** The fight's turn, for buttons to carry. */
  readonly turn?: string;
}

/** Someone who is not in the fight, and is known only by the options. */
export function describedDefender({ body = 'humanoid', armour = 0 }: AttackOptions): Defender {
  return { body, armourAt: () => armour };
}

/** Rolls one part of an attack. A typed-in roll is the first part's. */
export function strike(
  { roller, table }: Scene,
  { wielded, options }: AttackPlan,
  part: { readonly index: number; readonly skill: number },
  defender: Defender & { readonly defense?: number },
): Strike {
  const [{ skill }, { modifier = 0 }, { defense = 0, body }] = [part, options, defender];
  const roll = part.index === 0 ? typedFace(100, options.roll) : undefined;
  const attack = { chance: chanceOf(skill, modifier - defense), arms: wielded.arms, roll };
  const result = resolveAttack(attack, defender, table.rules, roller);
  return { skill, modifier, defense, typed: roll !== undefined, body, result };
}

/** Ruling: both parts of a split are rolled, and if both would stick, the second holds the weapon. */
export function sticking(strikes: readonly Strike[]): Strike | undefined {
  return strikes.findLast(({ result }) => result.hit?.lodging === 'stuck');
}

/** The record of a weapon that this strike left in its target. */
export function stuckBy(scene: Scene, plan: AttackPlan, { result }: Strike): Stuck | undefined {
  const { weapon = UNNAMED_WEAPON, arms } = plan.wielded;
  return (
    result.hit?.lodging && {
      id: scene.id,
      weapon: arms.range === 'missile' ? capitalise(ammunitionOf(weapon)) : weapon,
      location: result.hit.location,
      chance: result.roll.chance,
      attempt: IMMEDIATE_TRY,
      hidden: plan.options.hidden ?? false,
    }
  );
}
