import { z } from 'zod';
import { BODY_NAMES, WEAPON_TYPES } from '../rules/index.js';
import type { FoeOptions } from '../sheets/foes.js';
import { SYSTEMS } from '../sheets/sheet.js';
import { lastWeaponSchema } from './characters.js';
import { document } from './document.js';
import { prepared } from './prepared.js';
import type { Db, Schema } from './schema.js';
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
export const fightSchema = z.object({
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

const FIGHT = document(1, fightSchema);

const selectFight = prepared((db, { channelId }: { channelId: string }) =>
  db.selectFrom('fights').select('state').where('channel_id', '=', channelId),
);

/** The channel's latest fight, which may have ended. */
export async function fightIn(db: Db, channelId: string): Promise<FightState | undefined> {
  const [row] = (await selectFight(db, { channelId })).rows;
  return row && FIGHT.read(row.state);
}

const upsertFight = prepared((db, { channel_id, ...columns }: Schema['fights']) =>
  db
    .insertInto('fights')
    .values({ channel_id, ...columns })
    .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(columns)),
);

export async function saveFight(db: Db, channelId: string, state: FightState): Promise<void> {
  await upsertFight(db, {
    channel_id: channelId,
    fight_id: state.id,
    ended_at: state.endedAt ?? null,
    state: FIGHT.write(state),
  });
}

export async function deleteFight(db: Db, channelId: string): Promise<void> {
  await db.deleteFrom('fights').where('channel_id', '=', channelId).execute();
}
