import { randomInt } from 'node:crypto';

/** Throws one die and returns its face, from 1 to `sides`. The rules' only source of chance. */
export type Roller = (sides: number) => number;

/** Dice from the system's cryptographic generator, free of modulo bias. */
export const secureRoller: Roller = (sides) => randomInt(1, sides + 1);
