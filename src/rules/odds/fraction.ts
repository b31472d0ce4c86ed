/** An exact ratio. Those made here are in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  const divisor = gcd(numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** A double overflows at 1,024 bits, and 1000d6 alone has 2,585: so divide first, then convert. */
export function toNumber({ numerator, denominator }: Fraction): number {
  const shift = Math.max(0, 64 + bitsIn(denominator) - bitsIn(numerator));
  return Number((numerator << BigInt(shift)) / denominator) / 2 ** shift;
}

/** The length of a number in binary, to within a hexadecimal digit. */
export function bitsIn(value: bigint): number {
  return 4 * value.toString(16).length;
}

export function lcm(a: bigint, b: bigint): bigint {
  return (a / gcd(a, b)) * b;
}

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}
