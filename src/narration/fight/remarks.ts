import { count, spaced } from '../../common/text.js';
import type { FighterView, HeldWeapon } from '../../play/fight/views.js';
import { placeOn } from '../words.js';

/** `Prone (through round 3)` */
export function conditionText({ name, lastRound }: FighterView['conditions'][number]): string {
  return lastRound === undefined ? name : `${name} (through round ${lastRound})`;
}

/** `Short spear stuck in Bandit 2's abdomen for 2 turns` */
export function heldText({ weapon, grip, victim, location, turns }: HeldWeapon): string {
  const place = placeOn(victim, spaced(location));
  if (grip === 'released') return `${weapon} left in ${place}`;
  return `${weapon} stuck in ${place}${turns > 0 ? ` for ${count(turns, 'turn')}` : ''}`;
}

/** Whatever hampers a fighter, apart from wounds. */
export function remarksOn({ held, broken, conditions }: FighterView): string[] {
  return [
    ...held.map(heldText),
    ...broken.map((weapon) => `${weapon} broken`),
    ...conditions.map(conditionText),
  ];
}

export function rankText({ system, details }: FighterView): string | undefined {
  return details && `${system === 'percentile' ? 'strike rank' : 'initiative'} ${details.rank}`;
}

export function guardText({ system, details }: FighterView): string | undefined {
  if (!details || system === 'rapidfire') return undefined;
  const { guard } = details;
  return guard ? `guard: ${guard.name} ${guard.guard.chance}%` : 'no guard';
}
