import { refuse } from '../../common/refusal.js';
import type { System } from '../../sheets/sheet.js';
import { owns, plays } from '../actor.js';
import type { Scene } from '../scene.js';
import {
  commit,
  currentFighter,
  fightAtTurn,
  fighterById,
  requireFight,
  type Fight,
  type Fighter,
} from './fight.js';
import { inOrder } from './order.js';
import { whyOut } from './standing.js';
import { boardOf, type Board } from './views.js';

export interface TurnReport {
  readonly board: Board;
  /** Foes that no board has shown before. */
  readonly arrivals: readonly string[];
  readonly expired: readonly { readonly fighter: string; readonly condition: string }[];
}

/** Passes the turn on. `fromTurn` is the turn that a Next button was posted in. */
export async function nextTurn(scene: Scene, fromTurn?: string): Promise<TurnReport> {
  const fight = await (fromTurn === undefined ? requireFight(scene) : fightAtTurn(scene, fromTurn));
  const { state, fighters } = fight;
  const current = currentFighter(fight);
  if (!scene.isGm && !(current && owns(scene, current))) {
    refuse(
      `Only the GM${current?.character ? ` or ${current.name}'s player` : ''} can pass this turn on.`,
    );
  }
  if (fighters.length === 0) refuse('Nobody is in the fight yet. Use /fight join or /fight add.');

  const expired = nextInOrder(fight) ? [] : beginRound(fight);
  const next = nextInOrder(fight);
  state.turn = { id: scene.id, fighter: next?.state.id, attacked: false };
  if (next) state.acted.push(next.state.id);

  const arrivals = fighters.filter(({ state: { foe } }) => foe && !foe.announced);
  for (const {
    state: { foe },
  } of arrivals) {
    if (foe) foe.announced = true;
  }
  await commit(scene, fight, next ? `passing the turn to ${next.name}` : 'passing the turn');
  return { board: boardOf(fight, false), arrivals: arrivals.map(({ name }) => name), expired };
}

/** Going by who has acted, not by position, keeps this right when the order changes mid-round. */
function nextInOrder(fight: Fight): Fighter | undefined {
  return inOrder(fight).find((each) => !fight.state.acted.includes(each.state.id) && !whyOut(each));
}

function beginRound({ state, fighters }: Fight): TurnReport['expired'] {
  state.round += 1;
  state.acted = [];
  return fighters.flatMap(({ name, state: own }) => {
    const over = own.conditions.filter(({ lastRound = Infinity }) => lastRound < state.round);
    own.conditions = own.conditions.filter((condition) => !over.includes(condition));
    return over.map((condition) => ({ fighter: name, condition: condition.name }));
  });
}

/** The attack that a pick from a board's menu asks for. A menu is good for one attack. */
export async function pickedAttack(
  scene: Scene,
  turn: string,
  targetId: string,
): Promise<{ system: System; target: string; as: string | undefined }> {
  const fight = await fightAtTurn(scene, turn);
  const current =
    currentFighter(fight) ?? refuse('Whoever had this turn has left the fight. Press Next.');
  const isOwn = plays(scene, current);
  if (!isOwn && !scene.isGm) {
    refuse(`It is ${current.name}'s turn. You can still attack with a command.`);
  }
  if (fight.state.turn.attacked) {
    refuse(`${current.name} has attacked this turn. Press Next, or attack again with a command.`);
  }
  const target = fighterById(fight, Number(targetId)) ?? refuse('That target has left the fight.');
  return { system: fight.state.system, target: target.name, as: isOwn ? undefined : current.name };
}
