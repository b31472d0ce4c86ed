import { isDownAndDying, readRapidfireAttack, type RapidfireAttack } from '../rapidfire/attack.js';
import { throwRapidfireDice } from '../rapidfire/test.js';
import type { AttackOdds } from './attack.js';
import { Tally } from './distribution.js';
import { fraction, type Fraction } from './fraction.js';

export interface RapidfireOdds extends AttackOdds {
  readonly hit: Fraction;
}

export function rapidfireOdds(
  attack: RapidfireAttack,
  knack: boolean,
  healthLeft: number | undefined,
): RapidfireOdds {
  // Dice that always show their highest face tell how many sides they have.
  const dice = throwRapidfireDice(knack, (sides) => sides);
  const results = everyThrow(dice).map((faces) => readRapidfireAttack(faces, attack));
  const share = (some: typeof results): Fraction =>
    fraction(BigInt(some.length), BigInt(results.length));

  const damage = new Tally();
  for (const { through } of results) damage.add(through, 1n);
  return {
    hit: share(results.filter(({ success }) => success)),
    damage: damage.toDistribution(),
    drop:
      healthLeft === undefined
        ? undefined
        : share(results.filter(({ through }) => isDownAndDying(healthLeft - through))),
  };
}

function everyThrow([sides, ...others]: readonly number[]): number[][] {
  if (sides === undefined) return [[]];
  return everyThrow(others).flatMap((faces) =>
    Array.from({ length: sides }, (_, index) => [index + 1, ...faces]),
  );
}
