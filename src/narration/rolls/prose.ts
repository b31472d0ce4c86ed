import { spaced } from '../../common/text.js';
import type { WoundReport } from '../../play/fight/views.js';
import type { Strike } from '../../play/rolls/strike.js';
import { STOCK_WEAPONS, isOut, isRanged, type Arms, type Hit } from '../../rules/index.js';
import { named } from '../../sheets/names.js';
import { UNNAMED_WEAPON } from '../../sheets/stock.js';
import { ammunitionOf } from '../../sheets/weapon-names.js';
import { fill, type Voice } from '../voice.js';
import { placeOn } from '../words.js';
import { isDead } from '../wounds.js';
import * as say from './phrases.js';

export interface Attacker {
  readonly who: string;
  readonly weapon: string | undefined;
  readonly arms: Arms;
}

const GRAZE = 2;
const GRAVE_WOUND = 7;

/** A sentence or two that are true of this strike. `stays` is whether the weapon is left in the wound. */
export function narrateStrike(
  attacker: Attacker,
  strike: Strike,
  stays: boolean,
  voice: Voice,
): string {
  const { hit, roll } = strike.result;
  const { who, weapon = 'blow', arms } = attacker;
  const thing =
    arms.range === 'missile' ? ammunitionOf(weapon) : commonNoun(weapon, arms.range === 'natural');
  const slots = {
    who,
    blow: `${who}'s ${thing}`,
    foe: strike.target ?? 'the foe',
    place: hit ? placeOn(strike.target, placeOf(hit, strike, voice)) : '',
    guard: commonNoun(strike.guard ?? 'guard'),
  };
  const missed = isRanged(arms.range) ? say.MISSED_AT_RANGE : say.MISSED;
  const phrases = hit
    ? phrasesFor(hit, strike, arms, stays)
    : [roll.grade === 'fumble' ? say.FUMBLED : missed];
  return phrases.map((options) => fill(voice(options), slots)).join(' ');
}

function phrasesFor(
  hit: Hit,
  { result, wound }: Strike,
  arms: Arms,
  stays: boolean,
): say.Phrases[] {
  const { guard, damage } = hit;
  if (guard?.outcome === 'dodged') return [say.DODGED];
  const parried = guard?.outcome === 'parried';
  const breaks = damage?.broke ? [say.GUARD_BREAKS] : [];
  if (parried && !damage?.through && !stays) return [say.PARRIED, ...breaks];
  if (damage?.through === 0) return [damage.rolled > 0 ? say.ARMOUR_HOLDS : say.FEEBLE];

  const lodged = hit.lodging === 'stuck' ? say.STUCK : say.EMBEDDED;
  const blow = stays ? lodged : say.WOUNDING[mannerOf(arms)][severityOf(damage?.through, wound)];
  const aftermath = wound && aftermathOf(wound);
  if (aftermath) return [blow, aftermath];
  if (parried) return [breaks[0] ?? say.PARRIED_IN_PART, blow];
  return result.roll.grade === 'critical' ? [say.OPENING, blow] : [blow];
}

function mannerOf({ type, range }: Arms): say.Manner {
  if (isRanged(range)) return type === 'impale' ? 'pierce' : 'pelt';
  // Teeth and claws have no point or edge to speak of.
  if (range === 'natural' && type !== 'crush') return 'plain';
  return ({ impale: 'thrust', slash: 'cut', crush: 'smash', plain: 'plain' } as const)[type];
}

function severityOf(through: number | undefined, wound: WoundReport | undefined): say.Severity {
  if (through === undefined) return 'solid';
  if (through >= GRAVE_WOUND) return 'grave';
  return through <= GRAZE && !wound?.newEffects.length ? 'light' : 'solid';
}

function aftermathOf({ newEffects, wasDown }: WoundReport): say.Phrases | undefined {
  if (isDead(newEffects)) return wasDown ? say.FINISHED : say.KILLED;
  if (newEffects.some(({ kind }) => kind === 'severed')) return say.MAIMED;
  return isOut(newEffects) && !wasDown ? say.FELLED : undefined;
}

function placeOf({ location }: Hit, { body }: Strike, voice: Voice): string {
  const closer = body === 'humanoid' ? say.HUMANOID_PLACES[location] : undefined;
  return closer ? voice(closer) : spaced(location);
}

/** `Short spear` is a common noun in a sentence. A name that a user gave stays as they wrote it. */
export function commonNoun(weapon: string, isCommon = false): string {
  return isCommon || weapon === UNNAMED_WEAPON || named(STOCK_WEAPONS, weapon)
    ? weapon.toLowerCase()
    : weapon;
}
