import { z } from 'zod';
import { document } from './document.js';
import { fightSchema } from './fights.js';
import { prepared } from './prepared.js';
import type { Db, Schema } from './schema.js';
import { woundsSchema } from './wounds.js';

const undoSchema = z.object({
  /** Absent if the channel had no fight. */
  before: fightSchema.optional(),
  wounds: z.array(z.object({ characterId: z.string(), before: woundsSchema, after: woundsSchema })),
  private: z.boolean(),
});

/** One change to a fight, with what it takes to reverse it. */
export interface FightStep extends z.infer<typeof undoSchema> {
  readonly journalId: string;
  readonly userId: string | null;
  readonly summary: string;
}

const UNDO = document(1, undoSchema);

const selectLast = prepared((db, { channelId }: { channelId: string }) =>
  db
    .selectFrom('fight_steps')
    .select(({ fn }) => fn.max<number | null>('step').as('last'))
    .where('channel_id', '=', channelId),
);

const insertStep = prepared((db, row: Schema['fight_steps']) =>
  db.insertInto('fight_steps').values(row),
);

const deleteUpTo = prepared((db, { channelId, step }: { channelId: string; step: number }) =>
  db.deleteFrom('fight_steps').where('channel_id', '=', channelId).where('step', '<=', step),
);

/** Adds a step to the channel's stack, and drops those more than `keep` back. */
export async function pushStep(
  db: Db,
  channelId: string,
  { journalId, userId, summary, ...undo }: FightStep,
  keep: number,
): Promise<void> {
  const step = ((await selectLast(db, { channelId })).rows[0]?.last ?? 0) + 1;
  await insertStep(db, {
    channel_id: channelId,
    step,
    journal_id: journalId,
    user_id: userId,
    summary,
    undo: UNDO.write(undo),
  });
  if (step > keep) await deleteUpTo(db, { channelId, step: step - keep });
}

export async function popStep(db: Db, channelId: string): Promise<FightStep | undefined> {
  const row = await db
    .selectFrom('fight_steps')
    .selectAll()
    .where('channel_id', '=', channelId)
    .orderBy('step', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  await db
    .deleteFrom('fight_steps')
    .where('channel_id', '=', channelId)
    .where('step', '=', row.step)
    .execute();
  const { journal_id: journalId, user_id: userId, summary } = row;
  return { journalId, userId, summary, ...UNDO.read(row.undo) };
}
