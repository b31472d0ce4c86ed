import { dice, negation, type Expression } from '../dice/expression.js';
import type { Location } from './bodies.js';

export const CHARACTERISTICS = ['STR', 'CON', 'SIZ', 'INT', 'POW', 'DEX', 'CHA'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** Nothing for an average build. */
export function damageBonus(str: number, siz: number): Expression | undefined {
  const build = Math.ceil((str + siz) / 2);
  if (build <= 6) return negation(dice(1, 4));
  if (build <= 12) return undefined;
  if (build <= 16) return dice(1, 4);
  return dice(1 + Math.ceil((build - 20) / 8), 6);
}

export function hitPoints(con: number, siz: number, pow: number): number {
  const fromSize = Math.ceil(siz / 4) - 3;
  const fromPower = pow <= 4 ? -1 : Math.max(0, Math.ceil(pow / 4) - 4);
  return Math.max(3, con + fromSize + fromPower);
}

export function locationHitPoints(total: number, { toughness }: Location): number {
  return Math.max(2, Math.ceil(total / 3)) + toughness;
}

export function dexStrikeRank(dex: number): number {
  return [19, 16, 13, 9, 6].filter((threshold) => dex < threshold).length;
}

export function sizStrikeRank(siz: number): number {
  return [22, 15, 7].filter((threshold) => siz < threshold).length;
}
