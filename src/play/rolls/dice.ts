import { refuse } from '../../common/refusal.js';
import { dotted } from '../../common/text.js';
import {
  ANY_DICE,
  countDice,
  parseLabelledDice,
  rollDice,
  type DiceRoll,
  type Expression,
} from '../../rules/index.js';
import { readingDice } from '../../sheets/typed.js';
import type { Scene } from '../scene.js';
import type { RollOptions, Rolled } from './throws.js';

export interface DiceOptions extends RollOptions {
  readonly expression: string;
  readonly times?: number | undefined;
}

export interface DiceReport extends Rolled {
  readonly expression: Expression;
  readonly rolls: readonly DiceRoll[];
}

export function rollExpression({ roller, user }: Scene, options: DiceOptions): DiceReport {
  const { expression: text, times = 1 } = options;
  const { expression, label } = readingDice(text, () => parseLabelledDice(text));
  const dice = times * countDice(expression);
  if (dice > ANY_DICE.dice) {
    const [limit, asked] = [ANY_DICE.dice, dice].map((each) => each.toLocaleString('en'));
    refuse(`The limit is ${limit} dice in all, and ${times} times that is ${asked}. Roll fewer.`);
  }
  return {
    who: user.name,
    as: undefined,
    label: dotted(label, options.label) || undefined,
    typed: false,
    throws: [],
    expression,
    rolls: Array.from({ length: times }, () => rollDice(expression, roller)),
  };
}
