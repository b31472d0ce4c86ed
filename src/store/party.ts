import type { Db } from './schema.js';

/** The ids of the characters in a table's party: one for each player. */
export async function partyCharacterIds(db: Db, tableId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('party_members')
    .select('character_id')
    .where('table_id', '=', tableId)
    .execute();
  return rows.map((row) => row.character_id);
}

export async function putInParty(
  db: Db,
  tableId: string,
  { id, userId }: { id: string; userId: string },
): Promise<void> {
  await db
    .insertInto('party_members')
    .values({ table_id: tableId, user_id: userId, character_id: id })
    .onConflict((conflict) =>
      conflict.columns(['table_id', 'user_id']).doUpdateSet({ character_id: id }),
    )
    .execute();
}

export async function takeFromParty(db: Db, tableId: string, userId: string): Promise<void> {
  await db
    .deleteFrom('party_members')
    .where('table_id', '=', tableId)
    .where('user_id', '=', userId)
    .execute();
}
