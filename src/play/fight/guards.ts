import { refuse } from '../../common/refusal.js';
import type { Guard } from '../../rules/index.js';
import { named, pickByName } from '../../sheets/names.js';
import type { Tick } from '../../sheets/sheet.js';
import { pointsLeft, whyUnusable } from './equipment.js';
import type { Fight, Fighter } from './fight.js';
import { isDisarmed } from './standing.js';

export const NO_GUARD = 'None';

export interface NamedGuard {
  readonly name: string;
  readonly guard: Guard;
  /** What a success with it ticks. */
  readonly tick: Tick;
  /** Why it cannot be used now, in words that finish "… is". */
  readonly unusable?: string | undefined;
}

/** Every guard that the fighter has a skill in. */
function skilledGuards(fight: Fight, fighter: Fighter): NamedGuard[] {
  const { sheet } = fighter;
  if (sheet.system !== 'percentile') return [];
  const parries = sheet.weapons.flatMap((weapon): NamedGuard[] => {
    const { name, range, parry: chance, shield } = weapon;
    if (!chance) return [];
    const guard: Guard =
      shield === undefined
        ? { kind: 'weapon', chance, points: pointsLeft(fighter, weapon) }
        : { kind: 'shield', chance, points: shield };
    const isDropped = range !== 'natural' && isDisarmed(fighter);
    const unusable = isDropped
      ? 'dropped, with both arms useless'
      : whyUnusable(fight, fighter, name);
    return [{ name, guard, tick: { of: 'parry', name }, unusable }];
  });
  const dodge = named(sheet.skills, 'Dodge');
  if (!dodge?.value) return parries;
  const tick: Tick = { of: 'skill', name: dodge.name };
  return [...parries, { name: 'Dodge', guard: { kind: 'dodge', chance: dodge.value }, tick }];
}

/** Every guard that the fighter could use now, the best chance first. */
export function guardsOf(fight: Fight, fighter: Fighter): NamedGuard[] {
  return skilledGuards(fight, fighter)
    .filter(({ unusable }) => !unusable)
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
  if (fight.state.system === 'rapidfire') {
    refuse('Rapidfire has no guards: nobody rolls to defend.');
  }
  const choices = [...skilledGuards(fight, fighter), { name: NO_GUARD, unusable: undefined }];
  const { name, unusable } = pickByName(choices, query, {
    missing: `${fighter.name} has no guard like`,
    wayOut:
      'A guard needs a skill: a weapon or shield with “parry” (/weapon set), or Dodge (/skill set).',
  });
  return unusable
    ? refuse(`${fighter.name} cannot guard with ${name}, which is ${unusable}.`)
    : name;
}
