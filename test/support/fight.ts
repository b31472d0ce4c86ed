import { BANDITS, BRAN, SORALA } from './cast.js';
import { openTable } from './table.js';

/** Sorala (Ann's) and Bran (Ben's) against two bandits, in that order, before the first turn. */
export async function openFight({ foes = BANDITS, roller } = {}) {
  const table = await openTable({ roller });
  const { ann, ben, gm } = table;
  await ann.imports(SORALA);
  await ben.imports(BRAN);
  const opening = await gm.run('/fight start');
  await ann.press(opening, 'Join');
  await ben.run('/fight join');
  await gm.run(foes);

  /** One fighter's line on the GM's own board, without its mark. */
  const line = async (name) =>
    (await gm.run('/fight status hidden:true')).description
      .split('\n')
      .find((each) => each.includes(`${name} ·`))
      .replace(/^\S+ /, '');

  /** Passes turns until the next round begins, and returns its first board. */
  let round = 1;
  async function nextRound() {
    round += 1;
    for (;;) {
      const board = await gm.run('/fight next');
      if (board.title.includes(`Round ${round} `)) return board;
    }
  }
  return { ...table, opening, line, nextRound };
}
