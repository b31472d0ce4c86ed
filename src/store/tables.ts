import { z } from 'zod';
import { HOUSE_RULE_CHOICES, type HouseRules } from '../rules/index.js';
import { document } from './document.js';
import { prepared } from './prepared.js';
import type { Db } from './schema.js';

/** What was set for one table, or as one server's default. */
export interface TableSettings {
  readonly id: string;
  readonly gmId: string | null;
  readonly rules: Partial<HouseRules>;
}

const RULES = document<Partial<HouseRules>>(
  1,
  z
    .object({
      reading: z.enum(HOUSE_RULE_CHOICES.reading),
      location: z.enum(HOUSE_RULE_CHOICES.location),
      slashCrush: z.enum(HOUSE_RULE_CHOICES.slashCrush),
      impaleDamage: z.enum(HOUSE_RULE_CHOICES.impaleDamage),
      criticalDamage: z.enum(HOUSE_RULE_CHOICES.criticalDamage),
      experience: z.enum(HOUSE_RULE_CHOICES.experience),
    })
    .partial(),
);

const selectSettings = prepared((db, { id, other }: { id: string; other: string }) =>
  db.selectFrom('tables').selectAll().where('id', 'in', [id, other]),
);

/** A table's settings, and its server's if it has one. With no row, nothing is set. */
export async function settingsOf(
  db: Db,
  tableId: string,
  guildId: string | undefined,
): Promise<{ own: TableSettings; server: TableSettings | undefined }> {
  // The prefix matters: in old servers, the first channel has the server's own id.
  const serverKey = guildId && `server:${guildId}`;
  const { rows } = await selectSettings(db, { id: tableId, other: serverKey ?? tableId });
  const settings = (id: string): TableSettings => {
    const row = rows.find((candidate) => candidate.id === id);
    return { id, gmId: row?.gm_id ?? null, rules: row ? RULES.read(row.rules) : {} };
  };
  return { own: settings(tableId), server: serverKey ? settings(serverKey) : undefined };
}

export async function saveSettings(db: Db, { id, gmId, rules }: TableSettings): Promise<void> {
  const columns = { gm_id: gmId, rules: RULES.write(rules) };
  await db
    .insertInto('tables')
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}
