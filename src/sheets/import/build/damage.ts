/** Books print a weapon's damage with the bonus added in. An impale needs the two apart. */
import {
  DiceError,
  WEAPON_DICE,
  formatDice,
  parseDice,
  type WeaponRange,
} from '../../../rules/index.js';
import type { Fact } from '../text/facts.js';
import type { Ledger } from './ledger.js';

export const NO_BONUS = '0';

/** Dice as the sheet writes them, or nothing if they are past its limits. */
export function notationOf(printed: string, fact: Fact, ledger: Ledger): string | undefined {
  try {
    return formatDice(parseDice(printed.replace(/^\+/, ''), WEAPON_DICE));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return ledger.reject(fact, `These dice cannot be used: ${error.message}.`);
  }
}

/** `1D8 + 1 + D4` → `1d8`, `+1`, `+1d4`. */
function termsOf(printed: string): string[] {
  return printed
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/(?<!\d)d(?=\d)/g, '1d')
    .split(/(?=[+-])/);
}

export const signed = (bonus: string): string => (bonus.startsWith('-') ? bonus : `+${bonus}`);
const isAddedDice = (term: string): boolean => /^[+-]\d+d\d+$/.test(term);
const namesBonus = (term: string): boolean => /d[bm]|bonus|mod/.test(term);

/** The `1d4` of `1d8+1+1d4`. */
export function addedDice(damage: string): string | undefined {
  return termsOf(damage).findLast(isAddedDice)?.replace('+', '');
}

export const namesHalfBonus = (damage: string): boolean => /½|\/2|half/i.test(damage);

export interface Parted {
  readonly own: string;
  readonly hadBonus: boolean;
}

export function withoutBonus(printed: string, bonus: string, range: WeaponRange): Parted {
  const terms = termsOf(printed);
  const whole = signed(bonus);
  const half = whole.replace(/\d+$/, (sides) => String(Number(sides) / 2));
  const forms = { melee: [whole], natural: [whole], thrown: [whole, half], missile: [] }[
    range
  ] as string[];

  const at = terms.some(namesBonus)
    ? terms.findIndex(namesBonus)
    : terms.findLastIndex((term) => isAddedDice(term) && forms.includes(term));
  return { own: terms.filter((_, index) => index !== at).join(''), hadBonus: at >= 0 };
}
