import { ARITHMETIC } from '../dice/expression.js';
import type { Attack, Defender } from '../percentile/attack.js';
import { canBeGuarded } from '../percentile/guard.js';
import type { HouseRules } from '../percentile/house-rules.js';
import { Budget } from './budget.js';
import { combine, meanOf, mix, weightOf, type Distribution } from './distribution.js';
import { outAfter, type Vitals } from './drop.js';
import type { Fraction } from './fraction.js';
import { landingsOf, NO_DAMAGE, type Landing } from './landings.js';

export interface OddsTarget extends Defender {
  readonly vitals?: Vitals | undefined;
}

export interface AttackOdds {
  /** What gets through in all. A miss counts as 0. */
  readonly damage: Distribution;
  /** The chance that the target is out of the fight afterwards. Absent without its vitals. */
  readonly drop: Fraction | undefined;
}

/** Some ways for the first part to go, and the second part's landings after any of them. */
interface Course {
  readonly first: readonly Landing[];
  readonly second: readonly Landing[];
}

const NO_ATTACK: readonly Landing[] = [
  { location: undefined, weight: 1n, distribution: NO_DAMAGE },
];

/**
 * The exact odds of one attack, or of the two parts of a split made with one weapon on one target.
 * May throw a `TooComplexError`.
 */
export function attackOdds(
  attacks: readonly Attack[],
  target: OddsTarget,
  rules: HouseRules,
): AttackOdds {
  const budget = new Budget();
  const courses = coursesOf(attacks, target, rules, budget);
  const overall = (measure: (course: Course) => Distribution): Distribution =>
    mix(
      courses.map((course) => ({ weight: weightOf(course.first), distribution: measure(course) })),
      budget,
    );

  const { vitals } = target;
  return {
    damage: overall(({ first, second }) =>
      combine(mix(first, budget), mix(second, budget), ARITHMETIC['+'], budget),
    ),
    drop: vitals && meanOf(overall(({ first, second }) => outAfter(vitals, first, second, budget))),
  };
}

/** Wounds aside, all that the first part changes for the second is whether the guard is spent. */
function coursesOf(
  [attack, next, ...more]: readonly Attack[],
  target: Defender,
  rules: HouseRules,
  budget: Budget,
): Course[] {
  if (!attack || more.length > 0) throw new RangeError('an attack has one part or two');
  const landings = landingsOf(attack, target, rules, budget);
  if (!next) return [{ first: landings, second: NO_ATTACK }];

  // Ruling: the parts are simultaneous, so the second is made even if the first leaves it stuck.
  const course = (first: readonly Landing[], defender: Defender): Course[] =>
    first.length > 0 ? [{ first, second: landingsOf(next, defender, rules, budget) }] : [];
  if (!target.guard || !canBeGuarded(attack.arms)) return course(landings, target);

  const misses = landings.filter(({ location }) => location === undefined);
  const hits = landings.filter(({ location }) => location !== undefined);
  return [...course(misses, target), ...course(hits, { ...target, guard: undefined })];
}
