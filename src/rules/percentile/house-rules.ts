/** The values of each house rule, its default first. */
export const HOUSE_RULE_CHOICES = {
  reading: ['macy', 'macy-fives', 'classic'],
  location: ['dice', 'd20-on-critical', 'd20-on-critical-or-automatic', 'd20-always'],
  slashCrush: ['on', 'off'],
  impaleDamage: ['max-plus-roll', 'twice'],
  criticalDamage: ['rolled', 'special', 'maximum'],
  experience: ['rq2', 'brp'],
} as const;

export type HouseRules = {
  readonly [Rule in keyof typeof HOUSE_RULE_CHOICES]: (typeof HOUSE_RULE_CHOICES)[Rule][number];
};

export type ReadingName = HouseRules['reading'];

export const DEFAULT_RULES: HouseRules = {
  reading: 'macy',
  location: 'dice',
  slashCrush: 'on',
  impaleDamage: 'max-plus-roll',
  criticalDamage: 'rolled',
  experience: 'rq2',
};
