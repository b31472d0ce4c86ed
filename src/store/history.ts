import type { SelectQueryBuilder } from 'kysely';
import { THROWS, rollsFromRows, type RollEntry, type Throw } from './journal.js';
import type { Db, Schema } from './schema.js';

export interface HistoryQuery {
  readonly tableId: string;
  /** Where the answer will be shown: a private thread's rolls appear nowhere else. */
  readonly channelId: string;
  /** Who will see the answer. Absent if everyone will. */
  readonly viewerId: string | undefined;
  /** Only this user's rolls. */
  readonly userId: string | undefined;
  /** Only rolls made by this time, so that pages hold still while play goes on. */
  readonly until: number;
}

/** The one definition of who may see which roll, newest first. */
function visibleRolls(db: Db, query: HistoryQuery): SelectQueryBuilder<Schema, 'journal', object> {
  const { tableId, channelId, viewerId, userId, until } = query;
  return db
    .selectFrom('journal')
    .where('table_id', '=', tableId)
    .where('at', '<=', until)
    .where('record', 'is not', null)
    .where((row) => row.or([row('in_private_thread', '=', 0), row('channel_id', '=', channelId)]))
    .where((row) =>
      row.or([
        row('visibility', '=', 'public'),
        row('revealed_at', 'is not', null),
        ...(viewerId === undefined
          ? []
          : [
              row.and({ visibility: 'hidden', user_id: viewerId }),
              row.and({ visibility: 'blind', gm_id: viewerId }),
            ]),
      ]),
    )
    .$call((rolls) => (userId === undefined ? rolls : rolls.where('user_id', '=', userId)))
    .orderBy('at', 'desc')
    .orderBy('id', 'desc');
}

export async function recentRolls(
  db: Db,
  query: HistoryQuery,
  page: { offset: number; limit: number },
): Promise<RollEntry[]> {
  const rolls = visibleRolls(db, query).selectAll().limit(page.limit).offset(page.offset);
  return rollsFromRows(await rolls.execute());
}

/** The dice of the latest `limit` rolls. */
export async function recentThrows(db: Db, query: HistoryQuery, limit: number): Promise<Throw[]> {
  const rows = await visibleRolls(db, query)
    .select('throws')
    .where('throws', 'is not', null)
    .limit(limit)
    .execute();
  return rows.flatMap(({ throws }) => (throws === null ? [] : THROWS.read(throws)));
}
