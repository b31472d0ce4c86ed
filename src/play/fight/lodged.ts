import { refuse } from '../../common/refusal.js';
import type { Lodged } from '../../store/fights.js';
import { owns, type Actor } from '../actor.js';
import type { Grip, Pull } from '../rolls/grip.js';
import type { Scene } from '../scene.js';
import { checkCanAct } from './engagement.js';
import { attemptNow, lodgedWeaponsOf } from './equipment.js';
import { commit, fighterById, fightAtTurn, type Fight, type Fighter } from './fight.js';

export function gripsInFight(scene: Scene, { fight, fighter, namedByGm }: Actor): Grip[] {
  if (!fight || !fighter) return [];
  return lodgedWeaponsOf(fight, fighter).map((each) =>
    gripOn(scene, fight, fighter, each, namedByGm),
  );
}

/** The grip that a button stands for, if it is the user's to pull at. */
export async function gripInFight(scene: Scene, { stuck, turn }: Pull): Promise<Grip | undefined> {
  const fight = await fightAtTurn(scene, turn);
  const lodged = fight.state.lodged.find(({ id, grip }) => id === stuck && grip !== 'embedded');
  const owner = fighterById(fight, lodged?.owner);
  if (!lodged || !owner || !(scene.isGm || owns(scene, owner))) return undefined;
  return gripOn(scene, fight, owner, lodged, false);
}

function gripOn(
  scene: Scene,
  fight: Fight,
  owner: Fighter,
  lodged: Lodged,
  namedByGm: boolean,
): Grip {
  const { state } = fight;
  return {
    name: lodged.weapon,
    holder: owner.name,
    victim: fighterById(fight, lodged.victim)?.name,
    stuck: lodged,
    inFight: true,

    nextAttempt() {
      checkCanAct(scene, owner, namedByGm);
      return (
        attemptNow(state.round, lodged) ??
        refuse(`${owner.name} has had this turn's try. The next comes next round: see /fight next.`)
      );
    },

    settle(result, hidden) {
      if (!result && lodged.grip === 'released') refuse(`${owner.name} has let go of it already.`);
      if (!result) lodged.grip = 'released';
      else if (result.freed) state.lodged = state.lodged.filter((each) => each !== lodged);
      else {
        Object.assign(lodged, {
          grip: 'held',
          attempt: result.attempt + 1,
          triedInRound: state.round,
        });
      }
      const deed = result ? 'try to free' : 'letting go of';
      return commit(scene, fight, `${owner.name}'s ${deed} ${lodged.weapon}`, hidden);
    },
  };
}
