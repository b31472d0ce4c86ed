import { refuse } from '../../common/refusal.js';
import { allOf } from '../../common/text.js';
import { SYSTEM_NAMES, type System } from '../../sheets/sheet.js';
import type { LastWeapon } from '../../store/characters.js';
import type { Actor } from '../actor.js';
import type { Scene } from '../scene.js';
import { requireGm } from '../table.js';
import { commit, fighterNamed, type Fight, type Fighter } from './fight.js';
import { whyOut } from './standing.js';

/** An attack in a fight that has been allowed, in either system. */
export interface Engagement {
  readonly fight: Fight;
  readonly attackerName: string;
  /** Absent when the GM attacks from outside the fight, as a trap or an unseen archer. */
  readonly attacker: Fighter | undefined;
  readonly targets: readonly Fighter[];
  readonly hidden: boolean;
  readonly namedByGm: boolean;
  readonly overruled: boolean;
}

interface Aim {
  readonly target?: string | undefined;
  readonly secondTarget?: string | undefined;
  readonly hidden?: boolean | undefined;
}

const COMMAND: Readonly<Record<System, string>> = {
  percentile: '/attack',
  rapidfire: '/rapidfire attack',
};

/** Checks who may attack whom. Returns nothing if the attack has no part in a fight. */
export function engage(
  scene: Scene,
  actor: Actor,
  system: System,
  aim: Aim,
): Engagement | undefined {
  const { fight, fighter: attacker, name, namedByGm } = actor;
  const { hidden = false } = aim;
  if (aim.target === undefined && (!attacker || fight?.state.system !== system)) return undefined;

  const targets = targetsOf(fight, system, aim);
  if (!fight) return undefined;
  if (!attacker && !scene.isGm) refuse(`${name} is not in this fight. Join it with /fight join.`);
  if (hidden && targets.length > 0) requireGm(scene, 'make a hidden attack on a target');
  if (attacker && targets.includes(attacker)) {
    refuse(`That is ${name}, the attacker. Pick another target, or another attacker with “as”.`);
  }
  const overruled = attacker !== undefined && checkCanAct(scene, attacker, namedByGm);
  return { fight, attackerName: name, attacker, targets, hidden, namedByGm, overruled };
}

export function targetsOf(fight: Fight | undefined, system: System, aim: Aim): Fighter[] {
  return [aim.target, aim.secondTarget].flatMap((query) => {
    if (query === undefined) return [];
    if (!fight) {
      refuse(
        'A “target” is someone in a fight, and there is none here. Use /fight start, or leave it out.',
      );
    }
    const { system: actual } = fight.state;
    if (actual !== system) {
      refuse(`This is a ${SYSTEM_NAMES[actual]} fight: use ${COMMAND[actual]}.`);
    }
    return fighterNamed(fight, query);
  });
}

/** Refuses for someone who cannot act, unless the GM named them. Returns whether the GM overruled. */
export function checkCanAct(scene: Scene, fighter: Fighter, namedByGm: boolean): boolean {
  const why = whyOut(fighter);
  if (!why || namedByGm) return why !== undefined;
  const wayOut = scene.isGm
    ? 'To overrule, name them with “as”.'
    : 'The GM can overrule, by acting “as” them.';
  return refuse(`${fighter.name} is ${why}, and cannot act. ${wayOut}`);
}

/** Notes the attack in the attacker's record, and saves the fight. */
export async function conclude(
  scene: Scene,
  { fight, attacker, attackerName, targets, hidden, overruled }: Engagement,
  made: { blows: readonly { hit: boolean; damage: number }[]; remembered: LastWeapon | undefined },
): Promise<{ overruled: boolean; turn: string }> {
  const { turn } = fight.state;
  // Nothing that players can see may follow from a hidden attack, except its wounds.
  if (attacker && !hidden) {
    const { state } = attacker;
    state.lastWeapon = made.remembered ?? state.lastWeapon;
    if (state.id === turn.fighter) turn.attacked = true;
    for (const { hit, damage } of made.blows) {
      state.tally.attacks += 1;
      state.tally.hits += Number(hit);
      state.tally.damage += damage;
    }
  }
  const names = [...new Set(targets.map(({ name }) => name))];
  const on = names.length > 0 ? ` on ${allOf(names)}` : '';
  await commit(scene, fight, `${attackerName}'s attack${on}`, hidden);
  return { overruled, turn: turn.id };
}
