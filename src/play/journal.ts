import { refuse } from '../common/refusal.js';
import {
  markEntry,
  rollById,
  type RollEntry,
  type RollRecord,
  type Throw,
  type Visibility,
} from '../store/journal.js';
import { fightAtTurn } from './fight/fight.js';
import type { Scene } from './scene.js';

export type { RollCard, RollEntry, Throw, Visibility } from '../store/journal.js';

/** Nobody means to roll again this soon: it is one tap that registered twice. */
const DOUBLE_TAP_MS = 1000;

export interface Secrecy {
  readonly hidden?: boolean | undefined;
  readonly blind?: boolean | undefined;
  readonly roll?: number | undefined;
}

export function visibilityOf({ table }: Scene, { hidden, blind, roll }: Secrecy): Visibility {
  if (!blind) return hidden ? 'hidden' : 'public';
  if (hidden) refuse('Choose “hidden” (only you see it) or “blind” (only the GM does), not both.');
  if (!table.gmId) {
    refuse(
      'A blind roll is for the GM to see, and this table has none. Take the seat with /table gm.',
    );
  }
  if (roll !== undefined) {
    refuse(
      'A typed-in roll cannot be blind: anyone can read the options of a public reply. Leave out “roll”.',
    );
  }
  return 'blind';
}

/** Puts a roll in this action's row of the journal. */
export function recordRoll(
  { entry, table }: Scene,
  visibility: Visibility,
  record: RollRecord,
  throws: Throw[],
): void {
  const gmId = visibility === 'blind' ? (table.gmId ?? undefined) : undefined;
  Object.assign(entry, { visibility, gmId, record, throws });
}

async function journalled({ db }: Scene, id: string): Promise<RollEntry> {
  return (await rollById(db, id)) ?? refuse('That roll is no longer kept. Make a new one.');
}

async function ownRoll(scene: Scene, id: string): Promise<RollEntry> {
  const entry = await journalled(scene, id);
  if (entry.userId === scene.user.id) return entry;
  return refuse(
    `That button is for ${entry.userName}, who made the roll. Make your own with a command.`,
  );
}

/** A hidden roll is its maker's to reveal, and a blind one the GM's who could see it. */
export async function reveal(scene: Scene, id: string): Promise<RollEntry> {
  const { visibility } = await journalled(scene, id);
  const entry = await (visibility === 'blind' ? viewBlind : ownRoll)(scene, id);
  if (entry.revealedAt !== null) refuse('That roll has been revealed already.');
  await markEntry(scene.db, id, 'revealed_at', scene.at);
  return entry;
}

export async function viewBlind(scene: Scene, id: string): Promise<RollEntry> {
  const entry = await journalled(scene, id);
  if (entry.gmId === scene.user.id) return entry;
  return refuse('Only whoever was the GM when it was rolled can view a blind roll.');
}

/** The options with which to make one of the user's rolls again. */
export async function optionsToRepeat(scene: Scene, id: string): Promise<Record<string, unknown>> {
  const { record, repeatedAt } = await ownRoll(scene, id);
  if (repeatedAt !== null && scene.at - repeatedAt < DOUBLE_TAP_MS) {
    refuse('That was pressed twice at once, so I rolled once. Press it again for another roll.');
  }
  if (record.turn !== undefined) await fightAtTurn(scene, record.turn);
  await markEntry(scene.db, id, 'repeated_at', scene.at);
  return record.again ?? refuse('That roll cannot be made again.');
}
