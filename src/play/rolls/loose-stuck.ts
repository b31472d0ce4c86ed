import { sameName } from '../../sheets/names.js';
import { UNNAMED_WEAPON } from '../../sheets/stock.js';
import { saveStuckWeapons, stuckWeaponsOf, type LooseStuck } from '../../store/stuck-weapons.js';
import type { Actor } from '../actor.js';
import type { Scene } from '../scene.js';
import {
  describedDefender,
  sticking,
  strike,
  stuckBy,
  type AttackOutcome,
  type AttackPlan,
} from './strike.js';

/** Nobody has to free a weapon outside a fight, so the oldest are let go of. */
const MOST_STUCK = 20;

/** The user's stuck weapons at this table, outside any fight. */
export function looseStuck({ db, user, place }: Scene): Promise<LooseStuck[]> {
  return stuckWeaponsOf(db, { userId: user.id, tableId: place.tableId });
}

export function saveLooseStuck(
  { db, user, place, at }: Scene,
  weapons: LooseStuck[],
): Promise<void> {
  const seat = { userId: user.id, tableId: place.tableId };
  return saveStuckWeapons(db, seat, weapons.slice(-MOST_STUCK), at);
}

/** A weapon that stuck before its user had a character belongs to whoever they play now. */
export function isHeldBy({ character }: Actor, { characterId }: LooseStuck): boolean {
  return characterId === undefined || characterId === character?.id;
}

/** Ruling: outside a fight, attacking again with a stuck weapon simply ends the matter. */
export async function attackOutsideFight(
  scene: Scene,
  actor: Actor,
  plan: AttackPlan,
): Promise<AttackOutcome> {
  const defender = describedDefender(plan.options);
  const strikes = plan.parts.map((skill, index) => strike(scene, plan, { index, skill }, defender));

  const before = await looseStuck(scene);
  const weapon = plan.wielded.weapon ?? UNNAMED_WEAPON;
  const earlier = before.find((each) => isHeldBy(actor, each) && sameName(each.weapon, weapon));
  const holding = sticking(strikes);
  const stuck = holding && stuckBy(scene, plan, holding);
  if (earlier || stuck) {
    const added = stuck ? [{ ...stuck, holder: actor.name, characterId: actor.character?.id }] : [];
    await saveLooseStuck(scene, [...before.filter((each) => each !== earlier), ...added]);
  }
  // A public note about a hidden impale would give it away.
  return { strikes, wasStuck: earlier && (!earlier.hidden || plan.options.hidden === true) };
}
