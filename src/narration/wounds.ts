import { capitalise, dotted, spaced } from '../common/text.js';
import type { Condition, WoundReport } from '../play/fight/views.js';
import { isDying, partOf, type Effect } from '../rules/index.js';
import { outOf } from './numbers.js';

/** An effect in two or three words, for boards. */
function effectName(effect: Effect): string {
  if (!('location' in effect)) return effect.kind === 'shock' ? 'in shock' : effect.kind;
  const place = spaced(effect.location);
  if (effect.kind === 'severed') return `${place} severed`;
  return effect.kind === 'leg-useless' || effect.kind === 'arm-useless'
    ? `${place} useless`
    : `${place} ruined`;
}

/** An effect with what it means at the table. */
function effectInFull(effect: Effect): string {
  const name = capitalise(effectName(effect));
  switch (effect.kind) {
    case 'dead':
    case 'unconscious':
      return name;
    case 'shock':
      return `${name}: cannot fight`;
    case 'severed':
      return `${name} or maimed`;
    case 'leg-useless':
      return `${name}: falls, and may fight from the ground`;
    case 'arm-useless':
      return partOf(effect.location) === 'arm' ? `${name}: drops what it holds` : name;
    case 'abdomen-ruined':
      return `${name}: falls, legs useless, dying`;
    case 'chest-ruined':
      return `${name}: falls, cannot act, dying`;
    case 'head-ruined':
      return `${name}: unconscious, dying`;
  }
}

export const isDead = (effects: readonly Effect[]): boolean =>
  effects.some(({ kind }) => kind === 'dead');

/** `wounded`, `down, unconscious, dying` */
export function stateOf({ system, health, effects }: Condition): string {
  if (system === 'rapidfire') return health === 'down' ? 'down and dying' : health;
  if (isDead(effects)) return 'down, dead';
  const has = (...kinds: Effect['kind'][]): boolean =>
    effects.some(({ kind }) => kinds.includes(kind));
  const words = [
    health,
    has('unconscious', 'head-ruined') && 'unconscious',
    has('shock') && 'in shock',
    isDying(effects) && 'dying',
  ];
  return words.filter(Boolean).join(', ');
}

/** What wounds have done to each location. Once someone is dead, only lost limbs are worth telling. */
export function injuriesOf({ effects }: Condition): string[] {
  return effects
    .filter((effect) => 'location' in effect && (effect.kind === 'severed' || !isDead(effects)))
    .map(effectName);
}

export function pointsName({ system }: Condition): string {
  return system === 'rapidfire' ? 'health' : 'hit points';
}

/** The value of a `Wound` field: what changed, then how the victim stands. */
export function woundText(wound: WoundReport): string {
  const { newEffects, total, location, atLocation } = wound;
  const told = isDead(wound.effects)
    ? newEffects.filter(({ kind }) => kind === 'dead' || kind === 'severed')
    : newEffects;
  const standing = dotted(
    !isDead(told) && (told.length > 0 ? wound.health : stateOf(wound)),
    location && atLocation && `${spaced(location)} ${outOf(atLocation)}`,
    total && `${pointsName(wound)} ${outOf(total)}`,
  );
  return [...told.map(effectInFull), capitalise(standing)].filter(Boolean).join('\n');
}
