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

const signed = (bonus: string): string => (bonus.startsWith('-') ? bonus : `+${bonus}`);
const isAddedDice = (term: string): boolean => /^[+-]\d+d\d+$/.test(term);
const namesBonus = (term: string): boolean => /d[bm]|bonus|mod/.test(term);

/** The dice that every one of these damages ends in, if they look like a bonus. */
export function sharedBonus(damages: readonly string[]): string | undefined {
  const added = new Set(damages.map((damage) => termsOf(damage).findLast(isAddedDice)));
  const [term] = added;
  return added.size === 1 && term && /^[+-](?:1d4|\dd6)$/.test(term)
    ? term.replace('+', '')
    : undefined;
}

export interface Parted {
  readonly own: string;
  readonly note?: string;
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
  const own = terms.filter((_, index) => index !== at).join('');
  if (at >= 0) {
    const what = isAddedDice(terms[at] ?? '')
      ? `the ${terms[at]} in its damage is the damage bonus, so it`
      : 'the damage bonus';
    return { own, note: `${what} was taken out and is added when rolling` };
  }
  const doubtful = terms.some(isAddedDice) && bonus !== NO_BONUS && range !== 'missile';
  return doubtful
    ? { own, note: `all of ${own} was kept, and the ${whole} bonus is added to it` }
    : { own };
}
