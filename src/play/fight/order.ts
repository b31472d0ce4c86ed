import { firstWeapon } from '../../sheets/armoury.js';
import { dexOf, strikeRankOf } from '../../sheets/derived.js';
import { named } from '../../sheets/names.js';
import { weaponCalled } from '../../sheets/stock.js';
import type { Fight, Fighter } from './fight.js';

/** The name of the weapon that a bare attack would use. */
export function weaponInHand({ sheet, state }: Fighter): string | undefined {
  const first = sheet.system === 'percentile' ? firstWeapon(sheet) : sheet.weapons[0];
  return state.lastWeapon?.name ?? first?.name;
}

/** Strike rank with the weapon in hand, or Rapidfire's initiative. */
export function rankOf(fighter: Fighter): number {
  const { sheet, state } = fighter;
  if (sheet.system === 'rapidfire') return state.initiative ?? 0;
  const name = weaponInHand(fighter);
  return strikeRankOf(
    sheet,
    name === undefined ? undefined : (named(sheet.weapons, name) ?? weaponCalled(name)),
  );
}

/** Lowest strike rank first, then higher DEX; or highest initiative. Ruling: ties go to who joined first. */
export function inOrder({ fighters, state }: Fight): Fighter[] {
  const direction = state.system === 'percentile' ? 1 : -1;
  return fighters
    .map((fighter) => ({
      fighter,
      rank: direction * rankOf(fighter),
      dex: fighter.sheet.system === 'percentile' ? dexOf(fighter.sheet) : 0,
    }))
    .sort((a, b) => a.rank - b.rank || b.dex - a.dex)
    .map(({ fighter }) => fighter);
}
