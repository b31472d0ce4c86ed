import { DiceError } from './error.js';
import { constant, dice, negation, operation, type Dice, type Expression } from './expression.js';
import { indexOfAddedDice, isLabel } from './label.js';
import { rangeOf } from './range.js';
import { simplify, tokenize, type DiceToken, type End, type Token } from './tokens.js';

/** How many dice an expression may hold in all, and how many sides each may have. */
export interface DiceBudget {
  readonly dice: number;
  readonly sides: number;
}

export const ANY_DICE: DiceBudget = { dice: 1000, sides: 1_000_000 };
export const WEAPON_DICE: DiceBudget = { dice: 50, sides: 100 };
export const MAX_EXPRESSION_LENGTH = 200;
export const MAX_BRACKET_DEPTH = 10;
/** Leaves room to add and double totals without losing a digit. */
const MAX_TOTAL = 1e14;

/** Reads dice notation, and nothing else. Throws a {@link DiceError} that points at the fault. */
export function parseDice(text: string, budget: DiceBudget = ANY_DICE): Expression {
  const { expression, stop } = parsePrefix(text, budget);
  if (stop < text.length) throw notNotation(text, stop);
  return expression;
}

/** Reads notation that may be followed by a space and words, which are its label. */
export function parseLabelledDice(
  text: string,
  budget: DiceBudget = ANY_DICE,
): { expression: Expression; label: string | undefined } {
  const { expression, stop } = parsePrefix(text, budget);
  if (stop === text.length) return { expression, label: undefined };
  const label = text.slice(stop).trimEnd();
  const simple = simplify(label);
  if (!/\s/.test(text.charAt(stop - 1)) || !isLabel(simple)) throw notNotation(text, stop);
  const added = indexOfAddedDice(simple);
  if (added >= 0) throw new DiceError('all the dice must come before the label', stop + added);
  return { expression, label };
}

function notNotation(text: string, position: number): DiceError {
  const [word = ''] = text.slice(position).split(/\s/);
  const [token] = tokenize(simplify(word)).tokens;
  if (token?.kind === ')') return new DiceError('this bracket was never opened', position);
  const fault = token ? 'needs + - * or / before it' : 'is not dice notation';
  return new DiceError(`“${word}” ${fault}`, position);
}

/**
 *     sum     = product { ("+" | "-") product }
 *     product = signed { ("*" | "/") signed }
 *     signed  = [ "+" | "-" ] atom
 *     atom    = number | dice | "(" sum ")"
 */
function parsePrefix(text: string, budget: DiceBudget): { expression: Expression; stop: number } {
  if (text.length > MAX_EXPRESSION_LENGTH) {
    throw new DiceError(
      `an expression can have at most ${MAX_EXPRESSION_LENGTH} characters`,
      MAX_EXPRESSION_LENGTH,
    );
  }
  const { tokens, end } = tokenize(simplify(text));
  let index = 0;
  let diceSoFar = 0;
  const peek = (): Token | End => tokens[index] ?? end;

  function sum(depth: number): Expression {
    let left = product(depth);
    for (let next = peek(); next.kind === '+' || next.kind === '-'; next = peek()) {
      index += 1;
      left = operation(left, next.kind, product(depth));
    }
    return left;
  }

  function product(depth: number): Expression {
    let left = signed(depth);
    for (let next = peek(); next.kind === '*' || next.kind === '/'; next = peek()) {
      index += 1;
      const { start } = peek();
      const right = signed(depth);
      if (next.kind === '/') checkDivisor(right, start);
      left = bounded(operation(left, next.kind, right), next.start);
    }
    return left;
  }

  function signed(depth: number): Expression {
    const { kind } = peek();
    if (kind === '+' || kind === '-') index += 1;
    return kind === '-' ? negation(atom(depth)) : atom(depth);
  }

  function atom(depth: number): Expression {
    const token = peek();
    index += 1;
    switch (token.kind) {
      case 'number':
        return bounded(constant(token.value), token.start);
      case 'dice':
        diceSoFar += token.count;
        return diceWithin(token, diceSoFar, budget);
      case '(': {
        if (depth === MAX_BRACKET_DEPTH) {
          throw new DiceError(`brackets can nest at most ${MAX_BRACKET_DEPTH} deep`, token.start);
        }
        const inner = sum(depth + 1);
        const closing = peek();
        if (closing.start === text.length) {
          throw new DiceError('this bracket is never closed', token.start);
        }
        if (closing.kind !== ')') throw notNotation(text, closing.start);
        index += 1;
        return inner;
      }
      default:
        if (token === end && end.start < text.length) throw notNotation(text, end.start);
        throw new DiceError('a number or dice are missing', token.start);
    }
  }

  // Too few terms fit in the text for a sum to lose a digit on the way, so one check will do.
  const expression = bounded(sum(0), 0);
  return { expression, stop: peek().start };
}

function diceWithin(token: DiceToken, diceSoFar: number, budget: DiceBudget): Dice {
  const { count, sides, keep, kept } = token;
  const fault = (message: string): DiceError => new DiceError(message, token.start);
  if (count < 1) throw fault('there must be at least 1 die');
  if (sides < 1) throw fault('a die needs at least 1 side');
  if (diceSoFar > budget.dice) {
    throw fault(`the limit is ${budget.dice.toLocaleString('en')} dice in all`);
  }
  if (sides > budget.sides) {
    throw fault(`a die can have at most ${budget.sides.toLocaleString('en')} sides`);
  }
  if (!keep) return dice(count, sides);
  if (kept < 1 || kept > count) throw fault(`keep between 1 and ${count} of these dice`);
  return { ...dice(count, sides), keep: { which: keep, count: kept } };
}

function checkDivisor(divisor: Expression, position: number): void {
  const { min, max } = rangeOf(divisor);
  if (min > 0 || max < 0) return;
  const fault = min === max ? 'this divides by zero' : 'this divisor can reach or cross zero';
  throw new DiceError(fault, position);
}

function bounded(expression: Expression, position: number): Expression {
  const { min, max } = rangeOf(expression);
  if (Math.max(-min, max) <= MAX_TOTAL) return expression;
  throw new DiceError(`a total can be at most ${MAX_TOTAL.toLocaleString('en')}`, position);
}
