import { digitsOf, isDoubles, showsDigit } from './d100.js';
import type { ReadingName } from './house-rules.js';

type RollTest = (roll: number, chance: number) => boolean;

/** One way to read a d100. Whether it hits is the same in all of them. */
export interface Reading {
  /** Asked of hits. */
  readonly isCritical: RollTest;
  /** Asked of hits that are not critical. */
  readonly isSpecial: RollTest;
  /** Asked of misses. */
  readonly isFumble: RollTest;
  /** Asked of hits, on the immediate try to free a stuck weapon. */
  readonly freesAtOnce: RollTest;
  readonly locationOffTheDice: boolean;
  /** The die for characteristic checks and resistance. */
  readonly checkDie: 20 | 100;
}

const macy: Reading = {
  isCritical: isDoubles,
  isSpecial: (roll) => showsDigit(roll, 0),
  isFumble: isDoubles,
  freesAtOnce: (roll) => showsDigit(roll, 0) || showsDigit(roll, 1),
  locationOffTheDice: true,
  checkDie: 20,
};

const macyFives: Reading = {
  ...macy,
  isSpecial: (roll) => [0, 5].includes(digitsOf(roll).ones),
  // Ruling: as under `macy`, freeing is about twice as likely as a special.
  freesAtOnce: (roll) => [0, 1, 5, 6].includes(digitsOf(roll).ones),
};

const classic: Reading = {
  isCritical: (roll, chance) => roll <= Math.max(1, Math.floor(chance / 20)),
  isSpecial: (roll, chance) => roll <= Math.floor(chance / 5),
  isFumble: (roll, chance) => roll >= Math.min(100, 96 + Math.max(0, Math.floor(chance / 20) - 1)),
  freesAtOnce: (roll, chance) => roll <= 2 * Math.floor(chance / 5),
  locationOffTheDice: false,
  checkDie: 100,
};

export const READINGS: Readonly<Record<ReadingName, Reading>> = {
  macy,
  'macy-fives': macyFives,
  classic,
};
