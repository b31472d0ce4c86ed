export const MIN_SPLIT_PART = 50;

/**
 * The two parts of a split attack, or nothing if either would be under 50.
 * Ruling: the bare skill is split, and modifiers then apply to each part.
 */
export function splitSkill(skill: number, first: number): [number, number] | undefined {
  const second = skill - first;
  return Math.min(first, second) >= MIN_SPLIT_PART ? [first, second] : undefined;
}
