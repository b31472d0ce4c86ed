import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { UNHURT, WEAPON_TYPES, type Wounds } from '../rules/index.js';
import { nameKey } from '../sheets/names.js';
import { sheetSchema, type Sheet } from '../sheets/sheet.js';
import { document } from './document.js';
import { prepared } from './prepared.js';
import type { Db, Schema } from './schema.js';
import { woundsSchema } from './wounds.js';

/** The weapon last used, with whatever had to be typed because the sheet does not say. */
export const lastWeaponSchema = z.object({
  name: z.string(),
  skill: z.string().optional(),
  damage: z.string().optional(),
  type: z.enum(WEAPON_TYPES).optional(),
});
export type LastWeapon = z.infer<typeof lastWeaponSchema>;

const habitsSchema = z.object({
  /** Skills and weapons, the latest first. */
  recent: z.array(z.string()),
  lastWeapon: lastWeaponSchema.optional(),
});
export type Habits = z.infer<typeof habitsSchema>;

export interface Character {
  readonly id: string;
  readonly userId: string;
  readonly sheet: Sheet;
  readonly wounds: Wounds;
  readonly habits: Habits;
  /** The channel of the fight that they are in. */
  readonly fightingIn: string | null;
  /** Not stored: they stand in, because the user has chosen nobody in this server. */
  readonly activeByDefault?: boolean;
}

export interface CharacterName {
  readonly id: string;
  readonly name: string;
}

const checkedSheet = z.compile(sheetSchema);
const SHEET = document(1, sheetSchema);
const WOUNDS = document(1, woundsSchema);
const HABITS = document(1, habitsSchema);

function fromRow(row: Selectable<Schema['characters']>): Character {
  return {
    id: row.id,
    userId: row.user_id,
    sheet: SHEET.read(row.sheet),
    wounds: WOUNDS.read(row.wounds),
    habits: HABITS.read(row.habits),
    fightingIn: row.fighting_in,
  };
}

/** Checked on the way out as well, so that a bug cannot store a sheet that will not open. */
function sheetColumns(sheet: Sheet): { name: string; name_key: string; sheet: string } {
  const { name } = sheet;
  return { name, name_key: nameKey(name), sheet: SHEET.write(checkedSheet.parse(sheet)) };
}

/** The most recently chosen first. */
export function characterNames(db: Db, userId: string): Promise<CharacterName[]> {
  return db
    .selectFrom('characters')
    .select(['id', 'name'])
    .where('user_id', '=', userId)
    .orderBy('chosen_at', 'desc')
    .orderBy('id')
    .execute();
}

export async function charactersById(db: Db, ids: readonly string[]): Promise<Character[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('characters').selectAll().where('id', 'in', ids).execute();
  return rows.map(fromRow);
}

export async function characterById(db: Db, id: string): Promise<Character | undefined> {
  return (await charactersById(db, [id])).at(0);
}

const selectChosen = prepared((db, { userId, scope }: { userId: string; scope: string }) =>
  db
    .selectFrom('active_characters')
    .innerJoin('characters', 'characters.id', 'active_characters.character_id')
    .selectAll('characters')
    .where('active_characters.user_id', '=', userId)
    .where('scope', '=', scope),
);

/** The character that a user chose in this scope: a server, or their direct messages. */
export async function chosenCharacter(
  db: Db,
  userId: string,
  scope: string,
): Promise<Character | undefined> {
  const [row] = (await selectChosen(db, { userId, scope })).rows;
  return row && fromRow(row);
}

export async function chooseCharacter(
  db: Db,
  choice: { userId: string; scope: string; characterId: string; at: number },
): Promise<void> {
  const { userId, scope, characterId, at } = choice;
  await db
    .insertInto('active_characters')
    .values({ user_id: userId, scope, character_id: characterId })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'scope']).doUpdateSet({ character_id: characterId }),
    )
    .execute();
  await db.updateTable('characters').set({ chosen_at: at }).where('id', '=', characterId).execute();
}

export async function insertCharacter(db: Db, userId: string, sheet: Sheet): Promise<Character> {
  const [id, habits] = [randomUUID(), { recent: [] }];
  await db
    .insertInto('characters')
    .values({
      id,
      user_id: userId,
      ...sheetColumns(sheet),
      wounds: WOUNDS.write(UNHURT),
      habits: HABITS.write(habits),
      fighting_in: null,
      chosen_at: 0,
    })
    .execute();
  return { id, userId, sheet, wounds: UNHURT, habits, fightingIn: null };
}

/** Writes the parts that are given, and leaves the rest. */
export async function updateCharacter(
  db: Db,
  id: string,
  { sheet, wounds, habits }: Partial<Pick<Character, 'sheet' | 'wounds' | 'habits'>>,
): Promise<void> {
  if (!sheet && !wounds && !habits) return;
  await db
    .updateTable('characters')
    .set({
      ...(sheet && sheetColumns(sheet)),
      ...(wounds && { wounds: WOUNDS.write(wounds) }),
      ...(habits && { habits: HABITS.write(habits) }),
    })
    .where('id', '=', id)
    .execute();
}

export async function deleteCharacter(db: Db, id: string): Promise<void> {
  await db.deleteFrom('characters').where('id', '=', id).execute();
}

/** Makes these characters, and no others, the ones who are fighting in a channel. */
export async function setFighters(
  db: Db,
  channelId: string,
  ids: readonly string[],
): Promise<void> {
  await db
    .updateTable('characters')
    .set({ fighting_in: null })
    .where('fighting_in', '=', channelId)
    .execute();
  if (ids.length === 0) return;
  await db
    .updateTable('characters')
    .set({ fighting_in: channelId })
    .where('id', 'in', ids)
    .execute();
}
