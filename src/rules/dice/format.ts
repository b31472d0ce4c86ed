import type { Dice, Expression } from './expression.js';

const SUM = 1;
const PRODUCT = 2;
const SIGNED = 3;
const ATOM = 4;

/**
 * Writes an expression so that `parseDice` reads back the same tree. `writeDice` can show each
 * group of dice in another way, such as by its faces; it is called in the order that they are rolled.
 */
export function formatDice(
  expression: Expression,
  writeDice: (group: Dice) => string = notationOf,
): string {
  const write = (node: Expression, atLeast: number): string =>
    precedenceOf(node) < atLeast ? `(${bare(node)})` : bare(node);

  function bare(node: Expression): string {
    switch (node.kind) {
      case 'number':
        return String(node.value);
      case 'dice':
        return writeDice(node);
      case 'negation':
        return `-${write(node.operand, ATOM)}`;
      case 'operation': {
        const own = precedenceOf(node);
        return write(node.left, own) + node.operator + write(node.right, own + 1);
      }
    }
  }

  return bare(expression);
}

function notationOf({ count, sides, keep }: Dice): string {
  return `${count}d${sides}${keep ? `k${keep.which.charAt(0)}${keep.count}` : ''}`;
}

function precedenceOf(node: Expression): number {
  if (node.kind === 'negation') return SIGNED;
  if (node.kind !== 'operation') return ATOM;
  return node.operator === '+' || node.operator === '-' ? SUM : PRODUCT;
}
