import { STOCK_WEAPONS } from '../rules/index.js';
import { named } from './names.js';
import type { PercentileWeapon } from './sheet.js';
import { kindOf } from './weapon-names.js';

export const UNNAMED_WEAPON = 'Weapon';

/**
 * A weapon of this name with nothing else said: the built-in one, or else a plain one. Its name
 * tells its range, so that a bite never sticks and a longbow is never parried.
 */
export function weaponCalled(name: string): PercentileWeapon {
  return {
    type: 'plain',
    range: kindOf(name)?.range ?? 'melee',
    ...named(STOCK_WEAPONS, name),
    name,
  };
}
