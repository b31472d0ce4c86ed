import {
  effectsOf,
  hitPointsLeft,
  isDownAndDying,
  isOut,
  partOf,
  type Effect,
} from '../../rules/index.js';
import { physiqueOf } from '../../sheets/derived.js';
import { sameName } from '../../sheets/names.js';
import type { Fighter } from './fight.js';

/** All that players learn of a foe's hit points. */
export type Health = 'unhurt' | 'wounded' | 'badly wounded' | 'down';

/** Conditions that take a fighter out of the turn order, as wounds do. */
export const SIDELINING_CONDITIONS = [
  'Out',
  'Unconscious',
  'Asleep',
  'Dead',
  'Fled',
  'Surrendered',
];

export type Body = Pick<Fighter, 'sheet' | 'wounds'>;

/** Rapidfire has no wound table. */
export function woundEffects({ sheet, wounds }: Body): Effect[] {
  return sheet.system === 'percentile' ? effectsOf(physiqueOf(sheet), wounds) : [];
}

export function healthOf(body: Body): Health {
  const { sheet, wounds } = body;
  const physique = physiqueOf(sheet);
  const left = hitPointsLeft(physique, wounds);
  const effects = woundEffects(body);
  if (sheet.system === 'rapidfire' ? isDownAndDying(left) : isOut(effects)) return 'down';
  if (effects.length > 0 || 2 * left <= physique.hitPoints) return 'badly wounded';
  return wounds.total > 0 || Object.keys(wounds.locations).length > 0 ? 'wounded' : 'unhurt';
}

/** Why a fighter cannot act, in words that finish "… is", or nothing if they can. */
export function whyOut(fighter: Fighter): string | undefined {
  if (healthOf(fighter) !== 'down') {
    const condition = fighter.state.conditions.find(({ name }) =>
      SIDELINING_CONDITIONS.some((each) => sameName(each, name)),
    );
    return condition && `marked “${condition.name}”`;
  }
  const kinds = woundEffects(fighter).map(({ kind }) => kind);
  if (kinds.includes('dead')) return 'dead';
  if (kinds.includes('unconscious') || kinds.includes('head-ruined')) return 'unconscious';
  return kinds.includes('shock') ? 'in shock' : 'down and dying';
}

/** Ruling: the bot does not know which hand holds what, so weapons are dropped only once both are useless. */
export function isDisarmed(body: Body): boolean {
  const lostArms = woundEffects(body).filter(
    (effect) => 'location' in effect && partOf(effect.location) === 'arm',
  );
  return lostArms.length === 2;
}
