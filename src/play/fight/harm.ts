import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../common/refusal.js';
import { heal, wound, type LocationId, type Wounds } from '../../rules/index.js';
import { physiqueOf } from '../../sheets/derived.js';
import { locationNamed } from '../../sheets/locations.js';
import type { Scene } from '../scene.js';
import { commit, fighterNamed, requireFight, type Fighter } from './fight.js';
import { managedFighter } from './roster.js';
import { healthOf, woundEffects } from './standing.js';
import { pointsOf, type WoundReport } from './views.js';

export interface HarmOptions {
  readonly who: string;
  readonly amount: number;
  readonly location?: string | undefined;
}

/** Damage or healing given by hand. */
export interface HarmReport {
  readonly name: string;
  readonly amount: number;
  readonly wound: WoundReport;
}

/** Applies damage that has passed armour. */
export function hurt(fighter: Fighter, damage: number, location?: LocationId): WoundReport {
  const wounds = wound(physiqueOf(fighter.sheet), fighter.wounds, damage, location);
  // In Rapidfire, no health means down and dying, which healing lifts.
  return change(
    fighter,
    fighter.sheet.system === 'rapidfire' ? { ...wounds, dead: false } : wounds,
    location,
  );
}

/** The report may be shown to anyone: it holds no foe's hit points. */
function change(fighter: Fighter, wounds: Wounds, location: LocationId | undefined): WoundReport {
  const before = woundEffects(fighter);
  const wasDown = healthOf(fighter) === 'down';
  fighter.wounds = wounds;
  const effects = woundEffects(fighter);
  const shown = fighter.state.foe === undefined;
  return {
    system: fighter.sheet.system,
    health: healthOf(fighter),
    effects,
    newEffects: effects.filter((effect) => !before.some((old) => isDeepStrictEqual(old, effect))),
    wasDown,
    location,
    total: shown ? pointsOf(fighter) : undefined,
    atLocation: shown && location ? pointsOf(fighter, location) : undefined,
  };
}

export async function damageFighter(scene: Scene, options: HarmOptions): Promise<HarmReport> {
  const fight = await requireFight(scene);
  const fighter = managedFighter(scene, fight, options.who, 'damage');
  const [{ name }, { amount }] = [fighter, options];
  const report = hurt(fighter, amount, locationOn(fighter, options));
  await commit(scene, fight, `${amount} damage to ${name}`);
  return { name, amount, wound: report };
}

/** Anyone may heal a player's fighter. Only the GM heals a foe. */
export async function healFighter(scene: Scene, options: HarmOptions): Promise<HarmReport> {
  const fight = await requireFight(scene);
  const fighter = fighterNamed(fight, options.who);
  const [{ name, sheet, wounds }, { amount }] = [fighter, options];
  if (fighter.state.foe && !scene.isGm) refuse(`Only the GM can heal a foe such as ${name}.`);
  const location = locationOn(fighter, options);
  const healed = heal(physiqueOf(sheet), wounds, amount, location);
  if (isDeepStrictEqual(healed, wounds)) {
    refuse(`${name} has no wound ${location ? 'there ' : ''}that healing can mend.`);
  }
  const report = change(fighter, healed, location);
  await commit(scene, fight, `${amount} healing for ${name}`);
  return { name, amount, wound: report };
}

function locationOn({ sheet }: Fighter, { location }: HarmOptions): LocationId | undefined {
  return location === undefined ? undefined : locationNamed(sheet, location);
}
