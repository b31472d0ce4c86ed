import { capitalise, dotted, spaced } from '../../common/text.js';
import type { RollCard } from '../../play/journal.js';
import type { AttackReport } from '../../play/rolls/attack.js';
import { sticking, type Strike } from '../../play/rolls/strike.js';
import {
  IMMEDIATE_TRY,
  digitsOf,
  succeeds,
  type AttackResult,
  type GuardResult,
  type Hit,
  type WeaponType,
} from '../../rules/index.js';
import { locationName } from '../../sheets/locations.js';
import { COLOURS } from '../style.js';
import type { Voice } from '../voice.js';
import { aimedAt } from '../words.js';
import { woundText } from '../wounds.js';
import { OVERRULED, rollCard, tickNote } from './card.js';
import { rollText, versus } from './d100.js';
import { damageText } from './damage.js';
import { whatFrees } from './free.js';
import { fumbleText } from './fumbles.js';
import { commonNoun, narrateStrike } from './prose.js';

const EMOJI = {
  critical: '🌟',
  impale: '🗡️',
  slash: '🪓',
  crush: '🔨',
  special: '✨',
  hit: '⚔️',
  miss: '💨',
  fumble: '💀',
} as const;

const NO_DAMAGE = 'No damage is known for this attack: give “damage”, or use /fight damage';

/** A card for each roll of the attack. */
export function tellAttack(report: AttackReport, voice: Voice): RollCard[] {
  const { who, wielded, strikes } = report;
  return strikes.map((strike, index) => {
    const { roll, hit, fumbles } = strike.result;
    const stays = hit?.lodging === 'embedded' || strike === sticking(strikes);
    const isLast = index === strikes.length - 1;
    const part = strikes.length > 1 && `${index === 0 ? 'first' : 'second'} of a split`;
    const weapon = wielded.weapon ?? wielded.skill.name;
    return rollCard(report, {
      what: dotted(aimedAt(weapon, strike.target), part),
      title: titleOf(strike.result, wielded.arms.type),
      description: narrateStrike({ who, ...wielded }, strike, stays, voice),
      colour: COLOURS[roll.grade],
      fields: {
        Roll: rollText(roll, strike, strike.typed, 'hit'),
        Location: hit && locationText(hit, roll.roll),
        Guard: hit?.guard && guardText(hit.guard, strike),
        Damage: hit?.damage && damageText(hit.damage),
        Wound: strike.wound && woundText(strike.wound),
        Weapon: hit?.lodging && weaponText(hit, strike, stays),
        Fumble: fumbleText([...fumbles, ...(hit?.guard?.fumbles ?? [])]),
      },
      notes: [
        strike.target !== undefined && hit && !wielded.arms.damage && NO_DAMAGE,
        isLast &&
          report.wasStuck &&
          `The ${commonNoun(wielded.weapon ?? 'weapon')} was stuck; attacking again ends that`,
        isLast && report.overruled && OVERRULED,
        isLast && tickNote(report.ticked, wielded.skill.name),
      ],
    });
  });
}

function outcomeOf({ roll, hit }: AttackResult, type: WeaponType): keyof typeof EMOJI {
  if (!hit) return roll.grade === 'fumble' ? 'fumble' : 'miss';
  if (roll.grade === 'critical') return 'critical';
  // Ruling: where slashes and crushes are off, they are plain hits.
  return hit.special ?? (roll.grade === 'special' && type === 'plain' ? 'special' : 'hit');
}

function titleOf(result: AttackResult, type: WeaponType): string {
  const { hit } = result;
  const outcome = outcomeOf(result, type);
  const title = `${EMOJI[outcome]} ${capitalise(outcome)}`;
  if (!hit) return title;
  const guarded = hit.guard && hit.guard.outcome !== 'failed' ? `, ${hit.guard.outcome}` : '';
  return `${title} to the ${spaced(hit.location)}${guarded}`;
}

function locationText({ location, d20, separateDie }: Hit, roll: number): string {
  const { tens, ones } = digitsOf(roll);
  const how = separateDie
    ? 'on a separate d20'
    : `tens digit ${tens % 2 ? 'odd' : 'even'}, ones digit ${ones}`;
  return `${locationName(location)} (${d20}) · ${how}`;
}

function guardText({ guard, roll, outcome }: GuardResult, strike: Strike): string {
  const damage = strike.result.hit?.damage;
  const failure = roll.grade === 'fumble' ? 'Fumbled' : 'Failed';
  const tooLow = outcome === 'failed' && succeeds(roll.grade);
  return dotted(
    outcome === 'failed' ? failure : capitalise(outcome),
    `${guard.kind === 'dodge' ? 'dodge' : strike.guard} ${versus(roll)}`,
    tooLow && `a ${roll.grade} cannot dodge a ${strike.result.roll.grade}`,
    outcome === 'parried' && damage && `stops ${damage.parried}`,
    damage && damage.wear > 0 && (damage.broke ? 'broken' : `worn by ${damage.wear}`),
  );
}

function weaponText({ lodging }: Hit, { result: { roll } }: Strike, stays: boolean): string {
  if (lodging === 'embedded') return 'Left in the wound · nothing to pull free';
  if (!stays) return 'Torn free · for the second part of the split';
  return `Stuck · free it now with ${whatFrees({ attempt: IMMEDIATE_TRY, chance: roll.chance, reading: roll.reading })}`;
}
