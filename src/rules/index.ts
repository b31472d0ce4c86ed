/**
 * The resolution core, and the package's public interface. It is pure: dice come from a `Roller`,
 * and results are plain data.
 */
export * from './dice/error.js';
export * from './dice/expression.js';
export * from './dice/format.js';
export * from './dice/parse.js';
export * from './dice/range.js';
export * from './dice/roll.js';
export * from './dice/roller.js';
export * from './percentile/attack.js';
export * from './percentile/blow.js';
export * from './percentile/bodies.js';
export * from './percentile/checks.js';
export * from './percentile/d100.js';
export * from './percentile/damage.js';
export * from './percentile/derived.js';
export * from './percentile/effects.js';
export * from './percentile/experience.js';
export * from './percentile/fumbles.js';
export * from './percentile/guard.js';
export * from './percentile/healing.js';
export * from './percentile/house-rules.js';
export * from './percentile/location.js';
export * from './percentile/readings.js';
export * from './percentile/skill-roll.js';
export * from './percentile/split.js';
export * from './percentile/stuck.js';
export * from './percentile/weapons.js';
export * from './percentile/wounds.js';
export * from './rapidfire/attack.js';
export * from './rapidfire/test.js';
