/** What a skill's name says about it. */
import { isRanged, type WeaponRange } from '../../../rules/index.js';
import type { Skill } from '../../sheet.js';

const COMMON =
  /^(?:athletics|bargain|boat|climb|dodge|evade|first aid|hide|jump|listen|perception|ride|riding|scan|search|sneak|spot(?: hidden)?|stealth|swim|throw|track)(?:ing)?$/i;
const MELEE = /^(?:melee|close combat|fighting)$/i;
const RANGED = /^(?:archery|shooting|ranged|missiles?)(?: combat| weapons)?$/i;

/** One that every edition has, and so needs no % sign to be known for a skill. */
export const isCommonSkill = (name: string): boolean => COMMON.test(name);

/** The name of the general skill for fighting at this range, if there is just one. */
export function fightingSkill(skills: readonly Skill[], range: WeaponRange): string | undefined {
  const wanted = isRanged(range) ? RANGED : MELEE;
  const [skill, ...others] = skills.filter(({ name }) => wanted.test(name));
  return others.length === 0 ? skill?.name : undefined;
}
