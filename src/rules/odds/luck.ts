import type { ReadingName } from '../percentile/house-rules.js';
import { GRADES, readRoll, succeeds, type Grade } from '../percentile/skill-roll.js';
import type { Count } from './chi-square.js';
import { histogramsOf, judgeFairness, type Fairness, type Histogram } from './fairness.js';
import { byGrade, rollsByGrade } from './grades.js';
import { poissonBinomialP } from './poisson-binomial.js';

interface SkillLuckRoll {
  readonly die: 100;
  readonly face: number;
  readonly chance: number;
  readonly reading: ReadingName;
}

interface PlainLuckRoll {
  readonly die: 6 | 20 | 100;
  readonly face: number;
  /** How many of the die's faces would have succeeded. */
  readonly successes: number;
  readonly succeeded: boolean;
}

/** A skill roll, which has a grade, or any other roll that succeeds or fails. */
export type LuckRoll = SkillLuckRoll | PlainLuckRoll;

/** Whether the rolls succeeded more or less often than their own chances predicted. */
export interface Fortune {
  readonly verdict: 'too-few' | 'ordinary' | 'lucky' | 'unlucky';
  readonly p: number | undefined;
}

export interface Luck {
  readonly rolls: number;
  readonly successes: Count;
  /** Of skill rolls only. */
  readonly grades: Readonly<Record<Grade, Count>>;
  /** The most-thrown die comes first. */
  readonly histograms: readonly Histogram[];
  readonly fortune: Fortune;
  readonly fairness: Fairness;
}

export const REMARKABLE_BELOW = 0.05;
/** The test holds for fewer, but "ordinary" would then only mean that it could not tell. */
export const ROLLS_TO_JUDGE_FORTUNE = 20;

export function judgeLuck(rolls: readonly LuckRoll[]): Luck {
  const graded = gradeAll(rolls.filter((roll) => 'chance' in roll));
  const trials = [...graded, ...rolls.filter((roll) => 'successes' in roll)];
  const chances = trials.map(({ successes, die }) => successes / die);
  const successes = {
    seen: trials.filter(({ succeeded }) => succeeded).length,
    expected: sum(chances),
  };
  return {
    rolls: rolls.length,
    successes,
    grades: byGrade((grade) => ({
      seen: graded.filter((roll) => roll.grade === grade).length,
      expected: sum(graded.map(({ faces }) => faces[grade].length)) / 100,
    })),
    histograms: histogramsOf(rolls),
    fortune: judgeFortune(chances, successes),
    fairness: judgeFairness(rolls),
  };
}

function judgeFortune(chances: readonly number[], { seen, expected }: Count): Fortune {
  if (chances.length < ROLLS_TO_JUDGE_FORTUNE) return { verdict: 'too-few', p: undefined };
  const p = poissonBinomialP(chances, seen);
  if (p >= REMARKABLE_BELOW) return { verdict: 'ordinary', p };
  return { verdict: seen > expected ? 'lucky' : 'unlucky', p };
}

interface GradedRoll extends PlainLuckRoll {
  readonly grade: Grade;
  readonly faces: Record<Grade, number[]>;
}

function gradeAll(rolls: readonly SkillLuckRoll[]): GradedRoll[] {
  // Thousands of rolls share a few dozen chances.
  const known = new Map<string, GradedRoll['faces']>();
  return rolls.map(({ die, face, chance, reading }) => {
    const key = `${reading} ${chance}`;
    const faces = known.get(key) ?? rollsByGrade(chance, reading);
    known.set(key, faces);
    const { grade } = readRoll(face, chance, reading);
    const successes = sum(GRADES.filter(succeeds).map((each) => faces[each].length));
    return { die, face, successes, succeeded: succeeds(grade), grade, faces };
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
