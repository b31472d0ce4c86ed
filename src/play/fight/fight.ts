import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../common/limits.js';
import { refuse } from '../../common/refusal.js';
import { clip } from '../../common/text.js';
import { UNHURT, type Wounds } from '../../rules/index.js';
import { foeSheet } from '../../sheets/foes.js';
import { nameKey, pickByName } from '../../sheets/names.js';
import { blankSheet, type Sheet } from '../../sheets/sheet.js';
import {
  charactersById,
  setFighters,
  updateCharacter,
  type Character,
} from '../../store/characters.js';
import { pushStep } from '../../store/fight-steps.js';
import { fightIn, saveFight, type FighterState, type FightState } from '../../store/fights.js';
import type { Scene } from '../scene.js';

export interface Fighter {
  readonly state: FighterState;
  /** Unique in the fight. */
  readonly name: string;
  readonly sheet: Sheet;
  /** A player's character. A foe has none: it is only a copy of one. */
  readonly character: Character | undefined;
  wounds: Wounds;
}

/** A working copy of a fight. Change it freely, then `commit` it as one step that can be undone. */
export interface Fight {
  readonly state: FightState;
  /** The truth about who is in it: `state.fighters` is rewritten from this. */
  fighters: Fighter[];
  /** The channel's fight as it was stored, if it had one. */
  readonly before: FightState | undefined;
}

export async function runningFight(scene: Scene): Promise<Fight | undefined> {
  const stored = await fightIn(scene.db, scene.place.channelId);
  return stored && stored.endedAt === undefined ? assemble(scene, stored) : undefined;
}

export async function requireFight(scene: Scene): Promise<Fight> {
  return (
    (await runningFight(scene)) ?? refuse('There is no fight here. Begin one with /fight start.')
  );
}

export const STALE =
  'That is from an earlier turn or a fight that has ended, so nothing has changed.';

/** The running fight, if it is still in the turn that a button was posted in. */
export async function fightAtTurn(scene: Scene, turn: string): Promise<Fight> {
  const fight = await runningFight(scene);
  return fight?.state.turn.id === turn ? fight : refuse(STALE);
}

/**
 * Joins a stored fight to today's sheets, so that edits apply at once. Anyone whose character is
 * gone, or has become one of the other system, is simply no longer in it.
 */
async function assemble({ db }: Scene, stored: FightState): Promise<Fight> {
  const state = structuredClone(stored);
  const ids = new Set(state.fighters.flatMap(({ characterId }) => characterId ?? []));
  const characters = await charactersById(db, [...ids]);
  const fight: Fight = { state, fighters: [], before: stored };
  for (const fighter of state.fighters) {
    const character = characters.find(({ id }) => id === fighter.characterId);
    const present = !fighter.characterId || character?.sheet.system === state.system;
    if (present) enlist(fight, fighter, character);
    else dismiss(fight, fighter.id);
  }
  return fight;
}

export function enlist(fight: Fight, state: FighterState, source: Character | undefined): Fighter {
  const { foe } = state;
  const base = source?.sheet ?? blankSheet(foe?.name ?? '', fight.state.system);
  const name = unusedName(fight, foe?.name ?? base.name);
  const fighter: Fighter = {
    state,
    name,
    sheet: foe ? foeSheet({ ...base, name }, foe.options) : base,
    character: foe ? undefined : source,
    wounds: (foe ?? source)?.wounds ?? UNHURT,
  };
  fight.fighters.push(fighter);
  return fighter;
}

/** Weapons that were stuck in them come free; those that they left in others stay there. */
export function dismiss(fight: Fight, id: number): void {
  fight.fighters = fight.fighters.filter(({ state }) => state.id !== id);
  fight.state.lodged = fight.state.lodged
    .filter(({ victim, owner }) => victim !== id && (victim !== undefined || owner !== id))
    .map((lodged) => (lodged.owner === id ? { ...lodged, grip: 'embedded' } : lodged));
}

/** The name itself if it is free, or else with the first number from `from` that makes it so. */
export function unusedName({ fighters }: Fight, name: string, from?: number): string {
  const taken = new Set(fighters.map((fighter) => nameKey(fighter.name)));
  if (from === undefined && !taken.has(nameKey(name))) return name;
  for (let number = from ?? 2; ; number += 1) {
    const numbered = `${clip(name, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
    if (!taken.has(nameKey(numbered))) return numbered;
  }
}

export function fighterById({ fighters }: Fight, id: number | undefined): Fighter | undefined {
  return fighters.find(({ state }) => state.id === id);
}

export function currentFighter(fight: Fight): Fighter | undefined {
  return fighterById(fight, fight.state.turn.fighter);
}

export function fighterNamed({ fighters }: Fight, query: string): Fighter {
  return pickByName(fighters, query, {
    missing: 'Nobody in this fight has a name like',
    wayOut: 'See /fight status.',
  });
}

/** The ids of the players' characters that a fight keeps out of any other. */
export function playersIn(state: FightState | undefined): string[] {
  if (!state || state.endedAt !== undefined) return [];
  return state.fighters.flatMap(({ characterId, foe }) => (foe ? [] : (characterId ?? [])));
}

/** Saves the fight and its wounds. `summary` finishes the sentence "Undid …". */
export async function commit(
  scene: Scene,
  { state, fighters, before }: Fight,
  summary: string,
  isPrivate = false,
): Promise<void> {
  const { db, place } = scene;
  const after: FightState = {
    ...state,
    fighters: fighters.map(({ state: own, wounds }) =>
      own.foe ? { ...own, foe: { ...own.foe, wounds } } : own,
    ),
  };
  const wounds = fighters.flatMap(({ character, wounds: now }) =>
    character && !isDeepStrictEqual(character.wounds, now)
      ? { characterId: character.id, before: character.wounds, after: now }
      : [],
  );

  await saveFight(db, place.channelId, after);
  for (const change of wounds) {
    await updateCharacter(db, change.characterId, { wounds: change.after });
  }
  if (!isDeepStrictEqual(playersIn(before), playersIn(after))) {
    await setFighters(db, place.channelId, playersIn(after));
  }
  const step = {
    journalId: scene.id,
    userId: scene.user.id,
    summary,
    before,
    wounds,
    private: isPrivate,
  };
  await pushStep(db, place.channelId, step, LIMITS.undoSteps);
  Object.assign(scene.entry, { fightId: state.id });
}
