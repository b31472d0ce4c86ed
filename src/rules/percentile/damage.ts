import { constant, operation, type Expression } from '../dice/expression.js';
import { rangeOf } from '../dice/range.js';
import type { HouseRules } from './house-rules.js';
import type { Grade } from './skill-roll.js';
import type { WeaponRange, WeaponType } from './weapons.js';

/** A weapon in someone's hand. */
export interface Arms {
  readonly type: WeaponType;
  readonly range: WeaponRange;
  /** The weapon's own damage. Without it an attack still has a result and a location. */
  readonly damage?: Expression | undefined;
  /** The wielder's whole damage bonus, however much of it this weapon gets. */
  readonly bonus?: Expression | undefined;
}

export type Special = Exclude<WeaponType, 'plain'>;

/** One addend of a blow's damage, and the rule that put it there. */
export interface DamageTerm {
  readonly source: 'weapon' | 'maximum' | 'bonus' | 'half-bonus' | Special;
  readonly expression: Expression;
  /** For half a bonus: the whole one, whose dice these are. */
  readonly halfOf?: Expression;
}

/** The impale, slash or crush that a hit of this grade delivers, if any. */
export function specialOf(grade: Grade, type: WeaponType, rules: HouseRules): Special | undefined {
  const earned =
    grade === 'special' || (grade === 'critical' && rules.criticalDamage === 'special');
  if (!earned || type === 'plain') return undefined;
  return type === 'impale' || rules.slashCrush === 'on' ? type : undefined;
}

/** The damage of a hit as dice to add up, before any parry or armour. Empty if it is unknown. */
export function damageTerms(grade: Grade, arms: Arms, rules: HouseRules): DamageTerm[] {
  const { damage } = arms;
  if (!damage) return [];

  const bonus = bonusTerms(arms);
  const weapon: DamageTerm = { source: 'weapon', expression: damage };
  const maximum = constant(rangeOf(damage).max);
  if (grade === 'critical' && rules.criticalDamage === 'maximum') {
    return [{ source: 'maximum', expression: maximum }, ...bonus];
  }

  switch (specialOf(grade, arms.type, rules)) {
    case 'impale': {
      const expression = rules.impaleDamage === 'twice' ? damage : maximum;
      return [weapon, { source: 'impale', expression }, ...bonus];
    }
    case 'slash':
      return [weapon, { source: 'slash', expression: damage }, ...bonus];
    case 'crush': {
      const most = bonus[0] ? rangeOf(bonus[0].expression).max : 0;
      const extra: DamageTerm[] = most > 0 ? [{ source: 'crush', expression: constant(most) }] : [];
      return [weapon, ...bonus, ...extra];
    }
    case undefined:
      return [weapon, ...bonus];
  }
}

function bonusTerms({ bonus, range }: Arms): DamageTerm[] {
  if (!bonus || range === 'missile') return [];
  if (range !== 'thrown') return [{ source: 'bonus', expression: bonus }];
  const halfRoundedUp = operation(operation(bonus, '+', constant(1)), '/', constant(2));
  return [{ source: 'half-bonus', expression: halfRoundedUp, halfOf: bonus }];
}
