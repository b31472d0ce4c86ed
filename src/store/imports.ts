import { z } from 'zod';
import { sheetSchema } from '../sheets/sheet.js';
import { document } from './document.js';
import type { Db } from './schema.js';

const draftSchema = z.object({
  characters: z.array(
    z.object({ sheet: sheetSchema, notes: z.array(z.string()), bodyAssumed: z.boolean() }),
  ),
  /** The first lines that were not understood, and how many there were in all. */
  unread: z.array(z.object({ line: z.int(), text: z.string(), reason: z.string().optional() })),
  unreadCount: z.int(),
});

/** An import that has been previewed but not saved. A user has at most one. */
export type ImportDraft = z.infer<typeof draftSchema>;

const DRAFT = document(1, draftSchema);

export async function savePendingImport(
  db: Db,
  pending: { userId: string; id: string; at: number; draft: ImportDraft },
): Promise<void> {
  const columns = { id: pending.id, created_at: pending.at, draft: DRAFT.write(pending.draft) };
  await db
    .insertInto('pending_imports')
    .values({ user_id: pending.userId, ...columns })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
}

export async function pendingImport(
  db: Db,
  userId: string,
  id: string,
): Promise<ImportDraft | undefined> {
  const row = await db
    .selectFrom('pending_imports')
    .select('draft')
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .executeTakeFirst();
  return row && DRAFT.read(row.draft);
}

export async function deletePendingImport(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('pending_imports').where('user_id', '=', userId).execute();
}
