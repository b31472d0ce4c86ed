import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../common/limits.js';
import { refuse } from '../../common/refusal.js';
import {
  characterById,
  charactersById,
  setFighters,
  updateCharacter,
} from '../../store/characters.js';
import { popStep, type FightStep } from '../../store/fight-steps.js';
import { deleteFight, saveFight } from '../../store/fights.js';
import { markEntry, rollById } from '../../store/journal.js';
import type { Scene } from '../scene.js';
import { playersIn } from './fight.js';

/**
 * Steps back one change. It restores the fight and its wounds, and nothing else: a fighter whose
 * character has since been deleted stays gone, because fights hold only the character's id.
 */
export async function undo(scene: Scene): Promise<Pick<FightStep, 'summary' | 'private'>> {
  const { db, place, user, isGm } = scene;
  const step =
    (await popStep(db, place.channelId)) ??
    refuse(`There is nothing to undo here. A fight's last ${LIMITS.undoSteps} changes are kept.`);
  if (!isGm && step.userId !== user.id) {
    refuse('You can undo only your own action, and only while it is the last. Ask the GM.');
  }

  await restoreWounds(scene, step);
  await restoreFighters(scene, playersIn(step.before));
  await (step.before
    ? saveFight(db, place.channelId, step.before)
    : deleteFight(db, place.channelId));
  await markEntry(db, step.journalId, 'undone_at', scene.at);
  // The table has seen a revealed attack, and must see it taken back.
  const isRevealed = Boolean((await rollById(db, step.journalId))?.revealedAt);
  return { summary: step.summary, private: step.private && !isRevealed };
}

async function restoreWounds({ db }: Scene, { wounds }: FightStep): Promise<void> {
  for (const { characterId, before, after } of wounds) {
    const character = await characterById(db, characterId);
    if (character && !isDeepStrictEqual(character.wounds, after)) {
      refuse(
        `${character.sheet.name}'s wounds have since changed outside this fight, so I cannot undo that. Use /fight heal or /fight damage.`,
      );
    }
    await updateCharacter(db, characterId, { wounds: before });
  }
}

async function restoreFighters({ db, place }: Scene, ids: readonly string[]): Promise<void> {
  const elsewhere = (await charactersById(db, ids)).find(
    ({ fightingIn }) => fightingIn !== null && fightingIn !== place.channelId,
  );
  if (elsewhere) {
    refuse(
      `${elsewhere.sheet.name} has since joined another fight, and must leave it before I can undo that.`,
    );
  }
  await setFighters(db, place.channelId, ids);
}
