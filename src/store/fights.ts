import { z } from 'zod';
import { BODY_NAMES, WEAPON_TYPES } from '../rules/index.js';
import type { FoeOptions } from '../sheets/foes.js';
import { SYSTEMS } from '../sheets/sheet.js';
import { lastWeaponSchema } from './characters.js';
import { document } from './document.js';
import type { Db } from './schema.js';
import { stuckSchema } from './stuck-weapons.js';
import { woundsSchema } from './wounds.js';

/** What the GM typed when adding a foe. It overrides the foe's sheet, if there is one. */
const foeOptionsSchema: z.ZodType<FoeOptions> = z
  .object({
    hp: z.int(),
    armour: z.int(),
    body: z.enum(BODY_NAMES),
    weapon: z.string(),
    skill: z.int(),
    damage: z.string(),
    type: z.enum(WEAPON_TYPES),
    parry: z.int(),
    dodge: z.int(),
    dex: z.int(),
    defence: z.int(),
  })
  .partial();

const fighterSchema = z.object({
  /** Unique within the fight. */
  id: z.int(),
  /** A player's character, or the one that a foe is a copy of. */
  characterId: z.string().optional(),
  /** A player's name and wounds live with their character; a foe's live here. */
  foe: z
    .object({
      name: z.string(),
      options: foeOptionsSchema,
      wounds: woundsSchema,
      announced: z.boolean(),
    })
    .optional(),
  initiative: z.int().optional(),
  lastWeapon: lastWeaponSchema.optional(),
  /** The name of the chosen guard. Until one is chosen, the best is used. */
  guard: z.string().optional(),
  guardSpentInRound: z.int().optional(),
  /** Hit points that weapons have lost to parrying. */
  wear: z.array(z.object({ name: z.string(), points: z.int() })),
  conditions: z.array(z.object({ name: z.string(), lastRound: z.int().optional() })),
  /** Of public attacks only. */
  tally: z.object({ attacks: z.int(), hits: z.int(), damage: z.int() }),
});

const lodgedSchema = stuckSchema.extend({
  /** `held` by its owner, `released` by them, or a missile that is only `embedded`. */
  grip: z.enum(['held', 'released', 'embedded']),
  owner: z.int().optional(),
  victim: z.int().optional(),
  sinceRound: z.int(),
  triedInRound: z.int().optional(),
});

/** A fight names characters but never users, so forgetting a user leaves nothing in it. */
const fightSchema = z.object({
  id: z.string(),
  system: z.enum(SYSTEMS),
  endedAt: z.number().optional(),
  round: z.int(),
  turn: z.object({
    /** The id of the action that began this turn. Buttons carry it, and so go stale with it. */
    id: z.string(),
    fighter: z.int().optional(),
    attacked: z.boolean(),
  }),
  /** Who has had their turn this round, the current fighter included. */
  acted: z.array(z.int()),
  nextFighterId: z.int(),
  fighters: z.array(fighterSchema),
  lodged: z.array(lodgedSchema),
});

export type FighterState = z.infer<typeof fighterSchema>;
export type Lodged = z.infer<typeof lodgedSchema>;
export type FightState = z.infer<typeof fightSchema>;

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

const FIGHT = document(1, fightSchema);
const UNDO = document(1, undoSchema);

/** The channel's latest fight, which may have ended. */
export async function fightIn(db: Db, channelId: string): Promise<FightState | undefined> {
  const row = await db
    .selectFrom('fights')
    .select('state')
    .where('channel_id', '=', channelId)
    .executeTakeFirst();
  return row && FIGHT.read(row.state);
}

export async function saveFight(db: Db, channelId: string, state: FightState): Promise<void> {
  const columns = {
    fight_id: state.id,
    ended_at: state.endedAt ?? null,
    state: FIGHT.write(state),
  };
  await db
    .insertInto('fights')
    .values({ channel_id: channelId, ...columns })
    .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(columns))
    .execute();
}

export async function deleteFight(db: Db, channelId: string): Promise<void> {
  await db.deleteFrom('fights').where('channel_id', '=', channelId).execute();
}

/** Adds a step to the channel's stack, and drops those more than `keep` back. */
export async function pushStep(
  db: Db,
  channelId: string,
  { journalId, userId, summary, ...undo }: FightStep,
  keep: number,
): Promise<void> {
  const { last } = await db
    .selectFrom('fight_steps')
    .select(({ fn }) => fn.max<number | null>('step').as('last'))
    .where('channel_id', '=', channelId)
    .executeTakeFirstOrThrow();
  const step = (last ?? 0) + 1;
  await db
    .insertInto('fight_steps')
    .values({
      channel_id: channelId,
      step,
      journal_id: journalId,
      user_id: userId,
      summary,
      undo: UNDO.write(undo),
    })
    .execute();
  await db
    .deleteFrom('fight_steps')
    .where('channel_id', '=', channelId)
    .where('step', '<=', step - keep)
    .execute();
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
