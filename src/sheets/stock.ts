import { STOCK_WEAPONS } from '../rules/index.js';
import { named } from './names.js';
import type { PercentileWeapon } from './sheet.js';

export const UNNAMED_WEAPON = 'Weapon';

/** A weapon of this name with nothing else said: the built-in one, or else a plain melee weapon. */
export function weaponCalled(name: string): PercentileWeapon {
  return { type: 'plain', range: 'melee', ...named(STOCK_WEAPONS, name), name };
}
