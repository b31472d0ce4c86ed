import { LIMITS } from '../../common/limits.js';
import { refuse } from '../../common/refusal.js';
import { count as counted } from '../../common/text.js';
import { UNHURT, rollInitiative } from '../../rules/index.js';
import { settleFoeOptions, type FoeOptions } from '../../sheets/foes.js';
import { named } from '../../sheets/names.js';
import { SYSTEM_NAMES, blankSheet, type Sheet } from '../../sheets/sheet.js';
import type { Character } from '../../store/characters.js';
import type { FighterState } from '../../store/fights.js';
import { owns } from '../actor.js';
import { ownCharacter, ownOrNewCharacter } from '../characters.js';
import type { Scene } from '../scene.js';
import { requireGm } from '../table.js';
import {
  STALE,
  commit,
  dismiss,
  enlist,
  fighterNamed,
  requireFight,
  runningFight,
  unusedName,
  type Fight,
  type Fighter,
} from './fight.js';
import { viewOf, type FighterView } from './views.js';

export async function joinFight(
  scene: Scene,
  { as, leaveOther }: { as?: string | undefined; leaveOther?: boolean | undefined },
): Promise<FighterView> {
  const fight = await requireFight(scene);
  const character = await ownOrNewCharacter(scene, as, fight.state.system);
  const { name } = character.sheet;
  if (character.fightingIn === scene.place.channelId) refuse(`${name} is in this fight already.`);
  if (character.fightingIn !== null) {
    if (!leaveOther) {
      refuse(
        `${name} is in a fight in another channel. To leave that one, use /fight join leave-other:True.`,
      );
    }
    await withdraw(scene, character.id, character.fightingIn);
  }
  checkRoom(fight, character.sheet, 1);
  const state = recruit(scene, fight, character.sheet);
  const { lastWeapon } = character.habits;
  const fighter = enlist(fight, { ...state, characterId: character.id, lastWeapon }, character);
  await commit(scene, fight, `${fighter.name} joining the fight`);
  return viewOf(fight, fighter, false);
}

/** From afar, since the other channel may be gone, or closed to the user. */
async function withdraw(scene: Scene, characterId: string, channelId: string): Promise<void> {
  const there = { ...scene, place: { ...scene.place, channelId } };
  const fight = await requireFight(there);
  const fighter = fight.fighters.find(({ character }) => character?.id === characterId);
  if (fighter) await leave(there, fight, fighter);
}

export async function pressJoin(scene: Scene, fightId: string): Promise<FighterView> {
  if ((await runningFight(scene))?.state.id !== fightId) refuse(STALE);
  return joinFight(scene, {});
}

export interface AddOptions extends FoeOptions {
  readonly name?: string | undefined;
  readonly character?: string | undefined;
  readonly count?: number | undefined;
}

export async function addFoes(scene: Scene, options: AddOptions): Promise<FighterView[]> {
  const fight = await requireFight(scene);
  requireGm(scene, 'add foes');
  const { name: typedName, character: query, count = 1, ...described } = options;
  const source: Character | undefined =
    query === undefined ? undefined : await ownCharacter(scene, query);
  const name =
    typedName ??
    source?.sheet.name ??
    refuse('Give the foe a “name”, or pick one of yours as “character”.');
  const base = source?.sheet ?? blankSheet(name, fight.state.system);
  checkRoom(fight, base, count);
  const settled = settleFoeOptions(base, described);
  const lastWeapon = settled.weapon === undefined ? undefined : { name: settled.weapon };

  const isOneOfMany = count > 1 || named(fight.fighters, `${name} 1`) !== undefined;
  const foes = Array.from({ length: count }, () => {
    const numbered = unusedName(fight, name, isOneOfMany ? 1 : undefined);
    const foe = { name: numbered, options: settled, wounds: UNHURT, announced: false };
    return enlist(
      fight,
      { ...recruit(scene, fight, base), characterId: source?.id, lastWeapon, foe },
      source,
    );
  });
  await commit(scene, fight, `adding ${count > 1 ? `${count} × ` : ''}${name}`, true);
  return foes.map((foe) => viewOf(fight, foe, true));
}

function checkRoom({ state, fighters }: Fight, { name, system }: Sheet, added: number): void {
  if (system !== state.system) {
    refuse(
      `${name} is a ${SYSTEM_NAMES[system]} character, and this is a ${SYSTEM_NAMES[state.system]} fight. Pick another.`,
    );
  }
  if (fighters.length + added > LIMITS.fighters) {
    refuse(
      `A fight holds at most ${LIMITS.fighters} fighters, and this one has ${counted(fighters.length, 'fighter')}. Make room with /fight remove.`,
    );
  }
}

function recruit({ roller }: Scene, { state }: Fight, sheet: Sheet): FighterState {
  const id = state.nextFighterId;
  state.nextFighterId += 1;
  const awareness = named(sheet.skills, 'Awareness')?.value ?? 0;
  const initiative =
    sheet.system === 'rapidfire' ? rollInitiative(sheet.stats.Mind, awareness, roller) : undefined;
  return { id, initiative, wear: [], conditions: [], tally: { attacks: 0, hits: 0, damage: 0 } };
}

/** The fighter named, if the user may change them: the GM anyone, a player their own. */
export function managedFighter(scene: Scene, fight: Fight, who: string, toDo: string): Fighter {
  const fighter = fighterNamed(fight, who);
  if (scene.isGm || owns(scene, fighter)) return fighter;
  return refuse(`You can ${toDo} only your own fighter. For ${fighter.name}, ask the GM.`);
}

export async function removeFighter(scene: Scene, who: string): Promise<string> {
  const fight = await requireFight(scene);
  const fighter = managedFighter(scene, fight, who, 'remove');
  await leave(scene, fight, fighter);
  return fighter.name;
}

function leave(scene: Scene, fight: Fight, { name, state }: Fighter): Promise<void> {
  dismiss(fight, state.id);
  return commit(scene, fight, `${name} leaving the fight`);
}
