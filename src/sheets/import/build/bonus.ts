/** Which damage bonus a character has, and what became of it in each weapon's damage. */
import { allOf } from '../../../common/text.js';
import { isRanged } from '../../../rules/index.js';
import type { FactOf } from '../text/facts.js';
import { NO_BONUS, addedDice, namesHalfBonus, notationOf, signed, withoutBonus } from './damage.js';
import type { Ledger } from './ledger.js';
import { kindOfEntry } from './weapons.js';

type Entry = FactOf<'entry'>;

const LIKE_A_BONUS = /^-?(?:1d[248]|\dd6)$/;

/** Editions reckon the bonus differently, so what the text shows outranks what STR and SIZ give. */
export function bonusOf(arms: readonly Entry[], usual: string, ledger: Ledger): string {
  const stated = ledger.first(ledger.all('bonus'), ({ notation }) => notation);
  const bonus =
    (stated ? notationOf(stated.notation, stated, ledger) : shownBonus(arms, usual)) ?? usual;
  noteBonus(arms, bonus, !stated && bonus !== usual, ledger);
  return bonus;
}

function shownBonus(arms: readonly Entry[], usual: string): string | undefined {
  const added = arms
    .filter((entry) => !isRanged(kindOfEntry(entry).range))
    .flatMap(({ figures }) => figures.damage ?? [])
    .map(addedDice);
  // Dice on only some weapons can stay there, unless a derived bonus would come on top of them.
  const [shown, ...others] = new Set(usual === NO_BONUS ? added : added.filter(Boolean));
  return shown && others.length === 0 && LIKE_A_BONUS.test(shown) ? shown : undefined;
}

function noteBonus(
  arms: readonly Entry[],
  bonus: string,
  isInferred: boolean,
  ledger: Ledger,
): void {
  const damages = arms.flatMap((entry) => {
    const { name, figures } = entry;
    const { range } = kindOfEntry(entry);
    if (figures.damage === undefined) return [];
    return {
      name,
      range,
      isHalved: namesHalfBonus(figures.damage),
      ...withoutBonus(figures.damage, bonus, range),
    };
  });
  for (const { name, range, own, hadBonus, isHalved } of damages) {
    if (range !== 'missile') {
      if (isHalved && range !== 'thrown') ledger.list('Given the whole bonus, not half', name);
    } else if (hadBonus) ledger.list('Given no bonus, as a missile', name);
    else if (addedDice(own)) ledger.list('Extra dice kept as the weapon’s own', name);
  }
  const isWrittenIn = damages.some(({ hadBonus }) => hadBonus);
  // Where other dice are written in, a damage printed whole may not be meant to gain the bonus.
  const doubtful = damages
    .filter(({ hadBonus, range }) => bonus !== NO_BONUS && !hadBonus && range !== 'missile')
    .filter(({ own }) => isWrittenIn || addedDice(own))
    .map(({ name }) => name);

  const subject = bonus === NO_BONUS ? 'The damage bonus' : `The ${signed(bonus)} bonus`;
  const sentences = [
    isWrittenIn &&
      (isInferred
        ? `The ${signed(bonus)} in its weapons’ damage was taken as its bonus, and is added when rolling.`
        : `${subject} was taken out of weapon damage, and is added when rolling.`),
    doubtful.length > 0 &&
      `Check ${allOf(doubtful)}: ${isWrittenIn ? 'it' : subject.toLowerCase()} comes on top of the damage printed.`,
  ].filter(Boolean);
  if (sentences.length > 0) ledger.note(sentences.join(' '));
}
