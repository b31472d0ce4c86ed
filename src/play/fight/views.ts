import {
  BODIES,
  hitPointsLeft,
  type BodyName,
  type Effect,
  type Guard,
  type LocationId,
} from '../../rules/index.js';
import { armourAt, physiqueOf } from '../../sheets/derived.js';
import type { Sheet, System } from '../../sheets/sheet.js';
import type { FighterState, Lodged } from '../../store/fights.js';
import type { Pull } from '../rolls/grip.js';
import { attemptNow, brokenWeapons, lodgedWeaponsOf } from './equipment.js';
import { currentFighter, fighterById, type Fight, type Fighter } from './fight.js';
import { standingGuard } from './guards.js';
import { inOrder, rankOf, weaponInHand } from './order.js';
import { healthOf, whyOut, woundEffects, type Body, type Health } from './standing.js';

// Narration sees fights only through these views. A foe's numbers and a hidden impale are left out
// here, unless the audience is the GM alone, so nothing downstream can leak them.

export interface Points {
  readonly left: number;
  readonly full: number;
}

export interface Condition {
  readonly system: System;
  readonly health: Health;
  readonly effects: readonly Effect[];
  readonly total: Points | undefined;
}

export interface WoundReport extends Condition {
  readonly newEffects: readonly Effect[];
  readonly wasDown: boolean;
  readonly location: LocationId | undefined;
  readonly atLocation: Points | undefined;
}

export interface BodyReport extends Condition {
  readonly body: BodyName;
  /** Empty in Rapidfire. */
  readonly locations: readonly {
    readonly id: LocationId;
    readonly state: 'unhurt' | 'wounded' | 'disabled' | 'severed';
    readonly stuck: string[];
    readonly points?: Points;
    readonly armour?: number;
  }[];
}

export interface HeldWeapon extends Pick<Lodged, 'weapon' | 'location' | 'grip'> {
  readonly victim: string | undefined;
  /** Rounds since the impale. */
  readonly turns: number;
}

export interface FighterView extends BodyReport, Pick<FighterState, 'id' | 'conditions' | 'tally'> {
  readonly name: string;
  readonly isFoe: boolean;
  readonly isOut: boolean;
  readonly held: readonly HeldWeapon[];
  readonly broken: readonly string[];
  readonly details:
    | {
        readonly sheet: Sheet;
        readonly rank: number;
        readonly weapon: string | undefined;
        readonly guard: { readonly name: string; readonly guard: Guard } | undefined;
      }
    | undefined;
}

export interface Board {
  readonly id: string;
  readonly system: System;
  readonly round: number;
  readonly turn: string;
  /** In the order that they act. */
  readonly fighters: readonly FighterView[];
  readonly current:
    | {
        readonly fighter: FighterView;
        readonly playerId: string | undefined;
        /** The tries to free a weapon that are open to them now. */
        readonly pulls: readonly (Pull & { readonly weapon: string })[];
      }
    | undefined;
}

export function pointsOf({ sheet, wounds }: Body, location?: LocationId): Points {
  const physique = physiqueOf(sheet);
  const full = location ? (physique.locations[location] ?? 0) : physique.hitPoints;
  return { left: hitPointsLeft(physique, wounds, location), full };
}

export function bodyReport(
  body: Body,
  lodged: readonly Lodged[],
  withNumbers: boolean,
): BodyReport {
  const { sheet, wounds } = body;
  const effects = woundEffects(body);
  const condition = {
    system: sheet.system,
    health: healthOf(body),
    effects,
    total: withNumbers ? pointsOf(body) : undefined,
  };
  if (sheet.system === 'rapidfire') return { ...condition, body: 'humanoid', locations: [] };

  const stateOf = (id: LocationId): BodyReport['locations'][number]['state'] => {
    const effect = effects.find((each) => 'location' in each && each.location === id);
    if (effect) return effect.kind === 'severed' ? 'severed' : 'disabled';
    return wounds.locations[id] ? 'wounded' : 'unhurt';
  };
  const locations = BODIES[sheet.body].map(({ id }) => ({
    id,
    state: stateOf(id),
    stuck: lodged.filter(({ location }) => location === id).map(({ weapon }) => weapon),
    ...(withNumbers && { points: pointsOf(body, id), armour: armourAt(sheet, id) }),
  }));
  return { ...condition, body: sheet.body, locations };
}

export function viewOf(fight: Fight, fighter: Fighter, forGmAlone: boolean): FighterView {
  const { name, sheet, state } = fighter;
  const { id, conditions, tally, foe } = state;
  const open = forGmAlone || !foe;
  const known = (lodged: Lodged): boolean => forGmAlone || !lodged.hidden;
  const inThem = fight.state.lodged.filter((lodged) => lodged.victim === id && known(lodged));
  return {
    ...bodyReport(fighter, inThem, open),
    id,
    name,
    conditions,
    tally,
    isFoe: foe !== undefined,
    isOut: whyOut(fighter) !== undefined,
    held: lodgedWeaponsOf(fight, fighter)
      .filter(known)
      .map(({ weapon, location, grip, victim, sinceRound }) => ({
        weapon,
        location,
        grip,
        victim: fighterById(fight, victim)?.name,
        turns: fight.state.round - sinceRound,
      })),
    broken: brokenWeapons(fighter),
    details: open
      ? {
          sheet,
          rank: rankOf(fighter),
          weapon: weaponInHand(fighter),
          guard: standingGuard(fight, fighter),
        }
      : undefined,
  };
}

export function boardOf(fight: Fight, forGmAlone: boolean): Board {
  const { id, system, round, turn } = fight.state;
  const fighters = inOrder(fight).map((fighter) => viewOf(fight, fighter, forGmAlone));
  const now = currentFighter(fight);
  const current = now && {
    fighter: viewOf(fight, now, forGmAlone),
    playerId: now.character?.userId,
    pulls: lodgedWeaponsOf(fight, now)
      .filter((lodged) => forGmAlone || !lodged.hidden)
      .filter((lodged) => lodged.grip === 'held' && attemptNow(round, lodged) !== undefined)
      .map(({ id: stuck, attempt, weapon }) => ({ stuck, attempt, turn: turn.id, weapon })),
  };
  return { id, system, round, turn: turn.id, fighters, current };
}
