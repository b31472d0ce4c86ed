import type { Arms } from './damage.js';
import { wearsDown, type Guard } from './guard.js';
import type { Grade } from './skill-roll.js';

/** What stands between a hit and the flesh. */
export interface Obstacles {
  /** The guard, if it parried. */
  readonly parry?: Guard | undefined;
  readonly armour: number;
}

/** Where each point of a hit's damage went. */
export interface Blow {
  /** The dice's total, never below 0. */
  readonly rolled: number;
  /** A parried critical does double damage. */
  readonly doubled: boolean;
  readonly parried: number;
  /** Hit points that the parrying weapon lost, and whether that broke it. */
  readonly wear: number;
  readonly broke: boolean;
  /** The armour at the location, whether or not it counted. */
  readonly armour: number;
  readonly ignoresArmour: boolean;
  readonly through: number;
}

/** Takes a given damage total through a parry and armour. */
export function landBlow(total: number, grade: Grade, arms: Arms, obstacles: Obstacles): Blow {
  const { parry, armour } = obstacles;
  const rolled = Math.max(0, total);
  const doubled = grade === 'critical' && parry !== undefined;
  const ignoresArmour = grade === 'critical' && !doubled;
  const force = doubled ? 2 * rolled : rolled;
  const points = parry && parry.kind !== 'dodge' ? parry.points : 0;
  const parried = Math.min(force, points);
  const wear = parry && wearsDown(parry, arms) ? parried : 0;
  const broke = wear > 0 && wear === points;
  const through = Math.max(0, force - parried - (ignoresArmour ? 0 : armour));
  return { rolled, doubled, parried, wear, broke, armour, ignoresArmour, through };
}
