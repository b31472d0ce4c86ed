/** A d100 as its dice show it: `07`, `00`. */
export function d100(roll: number): string {
  return String(roll % 100).padStart(2, '0');
}

/** `+2`, `−1`, `+0` */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** An addend in a line of working, with its leading space: ` + 2 Body`. Nothing for 0. */
export function addend(value: number, what = ''): string {
  if (value === 0) return '';
  return ` ${value < 0 ? '−' : '+'} ${Math.abs(value)}${what && ` ${what}`}`;
}

export function outOf({ left, full }: { readonly left: number; readonly full: number }): string {
  return `${left}/${full}`;
}
