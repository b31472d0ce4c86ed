import { refuse } from '../../common/refusal.js';
import { IMMEDIATE_TRY, type Guard } from '../../rules/index.js';
import { MIDDLING } from '../../sheets/derived.js';
import { named, pickByName, sameName, withNamed } from '../../sheets/names.js';
import type { PercentileWeapon, Tick } from '../../sheets/sheet.js';
import type { Lodged } from '../../store/fights.js';
import type { Fight, Fighter } from './fight.js';

export const NO_GUARD = 'None';

export interface NamedGuard {
  readonly name: string;
  readonly guard: Guard;
  /** What a success with it ticks. */
  readonly tick: Tick;
}

/** The fighter's own weapons that are in someone, whether or not they still hold on. */
export function lodgedWeaponsOf({ state }: Fight, fighter: Fighter): Lodged[] {
  return state.lodged.filter(
    ({ owner, grip }) => owner === fighter.state.id && grip !== 'embedded',
  );
}

/**
 * The number of the try that may be made in this round, if any: there is one a turn, and the
 * immediate try is gone once the round of the impale ends.
 */
export function attemptNow(round: number, lodged: Lodged): number | undefined {
  if (lodged.triedInRound === round) return undefined;
  return round === lodged.sinceRound ? IMMEDIATE_TRY : Math.max(IMMEDIATE_TRY + 1, lodged.attempt);
}

/** Ruling: wear lasts for this fight only. */
function pointsLeft({ state }: Fighter, weapon: PercentileWeapon): number {
  const lost = named(state.wear, weapon.name)?.points ?? 0;
  return (weapon.hitPoints ?? MIDDLING.weaponHitPoints) - lost;
}

export function brokenWeapons(fighter: Fighter): string[] {
  if (fighter.sheet.system !== 'percentile') return [];
  return fighter.sheet.weapons
    .filter((each) => pointsLeft(fighter, each) <= 0)
    .map(({ name }) => name);
}

export function wearDown({ state }: Fighter, name: string, points: number): void {
  if (points === 0) return;
  state.wear = withNamed(state.wear, {
    name,
    points: (named(state.wear, name)?.points ?? 0) + points,
  });
}

/** Why a weapon can neither attack nor parry, in words that finish "… is", or nothing if it can. */
export function whyUnusable(fight: Fight, fighter: Fighter, weapon: string): string | undefined {
  if (brokenWeapons(fighter).some((name) => sameName(name, weapon))) return 'broken';
  const lodged = lodgedWeaponsOf(fight, fighter).find((each) => sameName(each.weapon, weapon));
  return lodged && 'stuck (free it with /free)';
}

/** Every guard that the fighter could use now, the best chance first. */
export function guardsOf(fight: Fight, fighter: Fighter): NamedGuard[] {
  const { sheet } = fighter;
  if (sheet.system !== 'percentile') return [];
  const guards = sheet.weapons.flatMap((weapon): NamedGuard[] => {
    const { name, parry: chance, shield } = weapon;
    if (chance === undefined || whyUnusable(fight, fighter, name)) return [];
    const guard: Guard =
      shield === undefined
        ? { kind: 'weapon', chance, points: pointsLeft(fighter, weapon) }
        : { kind: 'shield', chance, points: shield };
    return [{ name, guard, tick: { of: 'parry', name } }];
  });
  const dodge = named(sheet.skills, 'Dodge');
  if (dodge) {
    const tick: Tick = { of: 'skill', name: dodge.name };
    guards.push({ name: 'Dodge', guard: { kind: 'dodge', chance: dodge.value }, tick });
  }
  return guards
    .filter(({ guard }) => guard.chance > 0)
    .sort((a, b) => b.guard.chance - a.guard.chance);
}

/** The chosen guard. Ruling: while that one is stuck or broken, the best of the rest. */
export function standingGuard(fight: Fight, fighter: Fighter): NamedGuard | undefined {
  const chosen = fighter.state.guard;
  if (chosen === NO_GUARD) return undefined;
  const guards = guardsOf(fight, fighter);
  return (chosen === undefined ? undefined : named(guards, chosen)) ?? guards[0];
}

export function guardNamed(fight: Fight, fighter: Fighter, query: string): string {
  if (fight.state.system === 'rapidfire')
    refuse('Rapidfire has no guards: nobody rolls to defend.');
  const why = whyUnusable(fight, fighter, query);
  if (why) refuse(`${fighter.name} cannot guard with ${query}, which is ${why}.`);
  return pickByName([...guardsOf(fight, fighter), { name: NO_GUARD }], query, {
    missing: `${fighter.name} has no guard like`,
    wayOut:
      'A guard needs a skill: a weapon or shield with “parry” (/weapon set), or Dodge (/skill set).',
  }).name;
}
