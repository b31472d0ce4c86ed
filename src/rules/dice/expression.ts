export type Operator = '+' | '-' | '*' | '/';

export interface Dice {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number;
  readonly keep?: { readonly which: 'highest' | 'lowest'; readonly count: number };
}

/** Dice notation as a tree. Rolling, ranges and odds are all evaluators of it. */
export type Expression =
  | Dice
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'negation'; readonly operand: Expression }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    };

export function constant(value: number): Expression {
  return value < 0 ? negation(constant(-value)) : { kind: 'number', value };
}

export function dice(count: number, sides: number): Dice {
  return { kind: 'dice', count, sides };
}

export function negation(operand: Expression): Expression {
  return { kind: 'negation', operand };
}

export function operation(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: 'operation', operator, left, right };
}

/** What each operator does. Division rounds down; `+ 0` turns JavaScript's -0 into 0. */
export const ARITHMETIC: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right + 0,
  '/': (left, right) => Math.floor(left / right) + 0,
};

/** Every group of dice in an expression, in the order that they are rolled. */
export function diceIn(expression: Expression): Dice[] {
  switch (expression.kind) {
    case 'dice':
      return [expression];
    case 'number':
      return [];
    case 'negation':
      return diceIn(expression.operand);
    case 'operation':
      return [...diceIn(expression.left), ...diceIn(expression.right)];
  }
}

export function countDice(expression: Expression): number {
  return diceIn(expression).reduce((sum, group) => sum + group.count, 0);
}
