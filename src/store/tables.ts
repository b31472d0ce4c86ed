import { z } from 'zod';
import { HOUSE_RULE_CHOICES, type HouseRules } from '../rules/index.js';
import { document } from './document.js';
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

/** Returns a way to look up each of these ids. One that has no row has nothing set. */
export async function settingsOf(
  db: Db,
  ids: readonly string[],
): Promise<(id: string) => TableSettings> {
  const rows = await db.selectFrom('tables').selectAll().where('id', 'in', ids).execute();
  return (id) => {
    const row = rows.find((candidate) => candidate.id === id);
    return { id, gmId: row?.gm_id ?? null, rules: row ? RULES.read(row.rules) : {} };
  };
}

export async function saveSettings(db: Db, { id, gmId, rules }: TableSettings): Promise<void> {
  const columns = { gm_id: gmId, rules: RULES.write(rules) };
  await db
    .insertInto('tables')
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}
