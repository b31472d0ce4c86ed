import { z } from 'zod';
import { document } from './document.js';
import { prepared } from './prepared.js';
import type { Db } from './schema.js';
import { locationSchema } from './wounds.js';

/** What a stuck weapon is, in a fight or out of one. */
export const stuckSchema = z.object({
  id: z.string(),
  weapon: z.string(),
  location: locationSchema,
  /** The chance that the attack had. */
  chance: z.int(),
  /** The number of the next try: 0 is the immediate one. */
  attempt: z.int(),
  /** It follows from a hidden roll, so every try is hidden too. */
  hidden: z.boolean(),
});
export type Stuck = z.infer<typeof stuckSchema>;

const looseStuckSchema = stuckSchema.extend({
  holder: z.string(),
  characterId: z.string().optional(),
});

/** A weapon that is stuck outside any fight. */
export type LooseStuck = z.infer<typeof looseStuckSchema>;

const WEAPONS = document(1, z.array(looseStuckSchema));

export interface Seat {
  readonly userId: string;
  readonly tableId: string;
}

const selectStuck = prepared((db, { userId, tableId }: Seat) =>
  db
    .selectFrom('stuck_weapons')
    .select('weapons')
    .where('user_id', '=', userId)
    .where('table_id', '=', tableId),
);

/** The latest last. */
export async function stuckWeaponsOf(db: Db, seat: Seat): Promise<LooseStuck[]> {
  const [row] = (await selectStuck(db, seat)).rows;
  return row ? WEAPONS.read(row.weapons) : [];
}

export async function saveStuckWeapons(
  db: Db,
  { userId, tableId }: Seat,
  weapons: LooseStuck[],
  at: number,
): Promise<void> {
  const columns = { weapons: WEAPONS.write(weapons), updated_at: at };
  await db
    .insertInto('stuck_weapons')
    .values({ user_id: userId, table_id: tableId, ...columns })
    .onConflict((conflict) => conflict.columns(['user_id', 'table_id']).doUpdateSet(columns))
    .execute();
}
