/** A d100 as its two dice show it: 7 is 0 and 7, and 100 is 0 and 0. */
export function digitsOf(roll: number): { tens: number; ones: number } {
  return { tens: Math.floor(roll / 10) % 10, ones: roll % 10 };
}

export function isDoubles(roll: number): boolean {
  const { tens, ones } = digitsOf(roll);
  return tens === ones;
}

export function showsDigit(roll: number, digit: number): boolean {
  const { tens, ones } = digitsOf(roll);
  return tens === digit || ones === digit;
}

export const isAutomaticHit = (roll: number): boolean => roll <= 5;
export const isAutomaticMiss = (roll: number): boolean => roll >= 96;

export function hits(roll: number, chance: number): boolean {
  return isAutomaticHit(roll) || (roll <= chance && !isAutomaticMiss(roll));
}

export function chanceOf(skill: number, modifier = 0): number {
  return Math.max(0, skill + modifier);
}

/** Every face of the d100, for counting. */
export const D100_FACES: readonly number[] = Array.from({ length: 100 }, (_, index) => index + 1);
