import type { Dice, Expression } from './expression.js';

const SUM = 1;
const PRODUCT = 2;
const SIGNED = 3;
const ATOM = 4;

/**
 * Writes an expression so that `parseDice` reads back the same tree. `after` may add text behind
 * each group of dice; it is called in the order that they are rolled.
 */
export function formatDice(
  expression: Expression,
  after: (group: Dice) => string = () => '',
): string {
  const write = (node: Expression, atLeast: number): string =>
    precedenceOf(node) < atLeast ? `(${bare(node)})` : bare(node);

  function bare(node: Expression): string {
    switch (node.kind) {
      case 'number':
        return String(node.value);
      case 'dice': {
        const keep = node.keep ? `k${node.keep.which.charAt(0)}${node.keep.count}` : '';
        return `${node.count}d${node.sides}${keep}${after(node)}`;
      }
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

function precedenceOf(node: Expression): number {
  if (node.kind === 'negation') return SIGNED;
  if (node.kind !== 'operation') return ATOM;
  return node.operator === '+' || node.operator === '-' ? SUM : PRODUCT;
}
