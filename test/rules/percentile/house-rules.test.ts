import { expect, test } from 'vitest';
import { DEFAULT_RULES, HOUSE_RULE_CHOICES } from '../../../src/rules/index.js';

test.each([
  ['reading', ['macy', 'macy-fives', 'classic']],
  ['location', ['dice', 'd20-on-critical', 'd20-on-critical-or-automatic', 'd20-always']],
  ['slashCrush', ['on', 'off']],
  ['impaleDamage', ['max-plus-roll', 'twice']],
  ['criticalDamage', ['rolled', 'special', 'maximum']],
  ['experience', ['rq2', 'brp']],
])('%s offers %j, the first by default', (rule, choices) => {
  expect(HOUSE_RULE_CHOICES[rule]).toEqual(choices);
  expect(DEFAULT_RULES[rule]).toBe(choices[0]);
});
