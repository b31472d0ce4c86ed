import { LIMITS } from '../../../common/limits.js';

/** The sheet's own ranges, so that a figure outside one is reported with its line. */
export const RANGES = {
  characteristic: { min: 1, max: LIMITS.characteristic },
  percent: { min: 0, max: LIMITS.skill },
  hitPoints: { min: 1, max: LIMITS.hitPoints },
  armour: { min: 0, max: LIMITS.armour },
  strikeRank: { min: 0, max: LIMITS.strikeRank },
  rapidfire: { min: 0, max: LIMITS.rapidfireNumber },
  health: { min: 1, max: LIMITS.rapidfireNumber },
  lead: { min: -LIMITS.rapidfireNumber, max: LIMITS.rapidfireNumber },
} as const;
