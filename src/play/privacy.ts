import { charactersById, type Character } from '../store/characters.js';
import { forgetUser, rollsBy, seatsOf } from '../store/users.js';
import { ownCharacterNames } from './characters.js';
import { EXPORTED_ROLLS } from './history.js';
import type { RollEntry } from './journal.js';
import type { Scene } from './scene.js';

export interface UserData extends Awaited<ReturnType<typeof seatsOf>> {
  readonly characters: readonly Character[];
  readonly rolls: readonly RollEntry[];
}

export async function dataOf(scene: Scene): Promise<UserData> {
  const { db, user } = scene;
  const ids = (await ownCharacterNames(scene)).map(({ id }) => id);
  const rolls = (await rollsBy(db, user.id, EXPORTED_ROLLS)).map((roll) => {
    // An export must not be a way to peek at one's own blind rolls.
    const unseen = roll.visibility === 'blind' && roll.revealedAt === null && roll.gmId !== user.id;
    return unseen ? { ...roll, record: { cards: [], typed: false } } : roll;
  });
  return { ...(await seatsOf(db, user.id)), characters: await charactersById(db, ids), rolls };
}

export function forget({ db, user }: Scene): Promise<void> {
  return forgetUser(db, user.id);
}
