import { refuse } from '../../common/refusal.js';
import { actorOf } from '../actor.js';
import type { Scene } from '../scene.js';
import { commit, requireFight } from './fight.js';
import { guardNamed } from './guards.js';
import { viewOf, type FighterView } from './views.js';

/** A foe's choice of guard is part of its sheet, and so is kept private. */
export async function chooseGuard(
  scene: Scene,
  options: { readonly with: string; readonly as?: string | undefined },
): Promise<FighterView> {
  const { fight = await requireFight(scene), fighter, name } = await actorOf(scene, options.as);
  if (!fighter) {
    refuse(`${name} is not in this fight. Join with /fight join, or name a fighter with “as”.`);
  }
  fighter.state.guard = guardNamed(fight, fighter, options.with);
  await commit(scene, fight, `${name}'s change of guard`, fighter.state.foe !== undefined);
  return viewOf(fight, fighter, fighter.state.foe !== undefined);
}
