/** `Short spear → Bandit 2`, or whichever half there is. */
export function aimedAt(weapon: string | undefined, target: string | undefined): string {
  return [weapon, target && `→ ${target}`].join(' ').trim();
}

/** `Bandit 2's abdomen`, or with nobody named, `the abdomen`. */
export function placeOn(victim: string | undefined, place: string): string {
  return `${victim ? `${victim}'s` : 'the'} ${place}`;
}
