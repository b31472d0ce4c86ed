import { judgeLuck, type Luck } from '../rules/index.js';
import { recentRolls, recentThrows, type HistoryQuery } from '../store/history.js';
import type { RollEntry } from './journal.js';
import type { Scene } from './scene.js';

export const EXPORTED_ROLLS = 5000;
const JUDGED_ROLLS = 5000;

export interface HistoryPage {
  readonly userId: string | undefined;
  readonly until: number;
  readonly offset: number;
  readonly count: number;
}

/** Rolls at this table that the user may see, newest first, and whether there are older ones. */
export async function historyOf(
  scene: Scene,
  { userId, until, offset, count }: HistoryPage,
): Promise<{ rolls: RollEntry[]; more: boolean }> {
  const query = { ...queryFor(scene, userId, false), until };
  const rolls = await recentRolls(scene.db, query, { offset, limit: count + 1 });
  return { rolls: rolls.slice(0, count), more: rolls.length > count };
}

/** A public verdict rests on public rolls alone. Typed-in rolls say nothing of the bot's dice. */
export async function luckOf(
  scene: Scene,
  userId: string | undefined,
  isPublic: boolean,
): Promise<Luck> {
  const throws = await recentThrows(scene.db, queryFor(scene, userId, isPublic), JUDGED_ROLLS);
  return judgeLuck(throws.filter(({ typed }) => !typed));
}

function queryFor(
  { place, user, at }: Scene,
  userId: string | undefined,
  isPublic: boolean,
): HistoryQuery {
  const { tableId, channelId } = place;
  return { tableId, channelId, viewerId: isPublic ? undefined : user.id, userId, until: at };
}
