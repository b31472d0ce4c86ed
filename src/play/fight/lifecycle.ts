import { refuse } from '../../common/refusal.js';
import type { System } from '../../sheets/sheet.js';
import { fightIn } from '../../store/fights.js';
import { activeCharacter } from '../characters.js';
import type { Scene } from '../scene.js';
import { requireGm, seatGm } from '../table.js';
import { commit, requireFight, type Fight } from './fight.js';
import { boardOf, type Board } from './views.js';

export interface Opening {
  readonly id: string;
  readonly system: System;
  readonly gmId: string;
  readonly tookSeat: boolean;
}

/** With no system given, the fight takes that of its starter's character. */
export async function startFight(scene: Scene, chosen: System | undefined): Promise<Opening> {
  const { db, place, table, user, id } = scene;
  const before = await fightIn(db, place.channelId);
  if (before && before.endedAt === undefined) {
    refuse(
      'A fight is running here already. Join it with /fight join, or have the GM use /fight end.',
    );
  }
  if (!table.gmId) await seatGm(scene, user);

  const system = chosen ?? (await activeCharacter(scene))?.sheet.system ?? 'percentile';
  const turn = { id, attacked: false };
  const state = {
    id,
    system,
    round: 1,
    turn,
    acted: [],
    nextFighterId: 1,
    fighters: [],
    lodged: [],
  };
  const fight: Fight = { state, fighters: [], before };
  await commit(scene, fight, 'the start of the fight');
  return { id, system, gmId: table.gmId ?? user.id, tookSeat: !table.gmId };
}

export async function endFight(scene: Scene): Promise<Board> {
  const fight = await requireFight(scene);
  requireGm(scene, 'end the fight');
  fight.state.endedAt = scene.at;
  await commit(scene, fight, 'the end of the fight');
  return boardOf(fight, false);
}
