import { expect, onTestFinished } from 'vitest';

/**
 * Dice that fall as scripted: `scripted('d100:20 d6:4')`. A die with the wrong number of sides,
 * a die too many, or one left over fails the test.
 */
export function scripted(script = '') {
  const queue = [];
  const faults = [];
  const roller = (sides) => {
    const next = queue.shift();
    if (next?.sides === sides) return next.face;
    faults.push(`rolled a d${sides} where the script has ${next ? `a d${next.sides}` : 'nothing'}`);
    throw new Error(faults.at(-1));
  };
  roller.next = (more) => {
    for (const [, sides, face] of more.matchAll(/d(\d+):(\d+)/g)) {
      queue.push({ sides: Number(sides), face: Number(face) });
    }
  };
  roller.next(script);
  onTestFinished(() => expect({ faults, unused: queue }).toEqual({ faults: [], unused: [] }));
  return roller;
}

/** Fair dice that repeat for a given seed (a 32-bit Weyl sequence through an integer hash). */
export function seeded(seed) {
  let state = seed >>> 0;
  return (sides) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}
