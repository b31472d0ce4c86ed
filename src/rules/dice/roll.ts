import { ARITHMETIC, type Dice, type Expression } from './expression.js';
import type { Roller } from './roller.js';

export interface DiceRoll {
  readonly expression: Expression;
  /** The faces of each group of dice, left to right, dropped dice included. */
  readonly faces: readonly (readonly number[])[];
  readonly total: number;
}

export function rollDice(expression: Expression, roller: Roller): DiceRoll {
  const faces: number[][] = [];

  function evaluate(node: Expression): number {
    switch (node.kind) {
      case 'number':
        return node.value;
      case 'negation':
        return 0 - evaluate(node.operand);
      case 'operation':
        return ARITHMETIC[node.operator](evaluate(node.left), evaluate(node.right));
      case 'dice': {
        const thrown: number[] = [];
        while (thrown.length < node.count) thrown.push(roller(node.sides));
        faces.push(thrown);
        return keptFaces(node, thrown).reduce((sum, face) => sum + face, 0);
      }
    }
  }

  const total = evaluate(expression);
  return { expression, faces, total };
}

/** The faces that count towards the total. */
export function keptFaces({ keep }: Dice, faces: readonly number[]): readonly number[] {
  if (!keep) return faces;
  const direction = keep.which === 'highest' ? -1 : 1;
  return faces.toSorted((a, b) => direction * (a - b)).slice(0, keep.count);
}
