import { D100_FACES } from '../../../rules/percentile/d100.js';
import type { ReadingName } from '../../../rules/percentile/house-rules.js';
import { readRoll, type Grade } from '../../../rules/percentile/skill-roll.js';
import { COLOURS } from '../drawing/theme.js';

interface Look {
  readonly name: string;
  readonly fill: string;
  readonly text: string;
  /** Tells the rare grades apart without colour. A hit and a miss differ in lightness and weight. */
  readonly mark?: string;
}

export const GRADE_LOOKS: Readonly<Record<Grade, Look>> = {
  critical: { name: 'Critical', fill: COLOURS.gold, text: COLOURS.ground, mark: '★' },
  special: { name: 'Special', fill: COLOURS.teal, text: COLOURS.ground, mark: '◆' },
  success: { name: 'Hit', fill: COLOURS.blue, text: COLOURS.ink },
  failure: { name: 'Miss', fill: COLOURS.card, text: COLOURS.muted },
  fumble: { name: 'Fumble', fill: COLOURS.red, text: COLOURS.ink, mark: '✖' },
};

export const READING_TITLES: Readonly<Record<ReadingName, string>> = {
  macy: 'Macy',
  'macy-fives': 'Macy fives',
  classic: 'Classic',
};

/** The faces that give a grade. There are 100 in all, so their number is a percentage. */
export function facesOf(grade: Grade, chance: number, reading: ReadingName): number[] {
  return D100_FACES.filter((roll) => readRoll(roll, chance, reading).grade === grade);
}
