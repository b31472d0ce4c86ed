import { refuse } from '../../common/refusal.js';
import { frees, tryToFree, type FreeingResult } from '../../rules/index.js';
import { pickByName } from '../../sheets/names.js';
import { refuseOptions } from '../../sheets/typed.js';
import type { Stuck } from '../../store/stuck-weapons.js';
import { actorOf, type Actor } from '../actor.js';
import { gripInFight, gripsInFight } from '../fight/lodged.js';
import type { Scene } from '../scene.js';
import type { Grip, Pull } from './grip.js';
import { isHeldBy, looseStuck, saveLooseStuck } from './loose-stuck.js';
import { plainThrow, typedFace, type RollOptions, type Rolled } from './throws.js';

export interface FreeOptions extends RollOptions {
  readonly weapon?: string | undefined;
  readonly letGo?: boolean | undefined;
}

export interface FreeReport extends Rolled {
  /** As it was before this try. */
  readonly stuck: Stuck;
  readonly victim: string | undefined;
  /** Absent if they let go. */
  readonly result: FreeingResult | undefined;
  readonly hidden: boolean;
  readonly inFight: boolean;
  /** The next try, if it can be made now. In a fight it waits for the next turn's board. */
  readonly pull: Pull | undefined;
}

/** The stuck weapons that the actor could pull at. */
export async function gripsOf(scene: Scene, actor: Actor): Promise<Grip[]> {
  const loose = actor.fighter && !actor.character ? [] : await looseGrips(scene, actor);
  return [...gripsInFight(scene, actor), ...loose];
}

async function looseGrips(scene: Scene, actor: Actor | undefined): Promise<Grip[]> {
  const all = await looseStuck(scene);
  return all
    .filter((stuck) => !actor || isHeldBy(actor, stuck))
    .map((stuck) => ({
      name: stuck.weapon,
      holder: stuck.holder,
      victim: undefined,
      stuck,
      inFight: false,
      nextAttempt: () => stuck.attempt,
      settle(result, hidden) {
        const still =
          result && !result.freed ? [{ ...stuck, attempt: result.attempt + 1, hidden }] : [];
        return saveLooseStuck(scene, [...all.filter((each) => each !== stuck), ...still]);
      },
    }));
}

export async function free(scene: Scene, options: FreeOptions): Promise<FreeReport> {
  if (options.letGo) refuseOptions({ roll: options.roll }, 'is not needed to let go');
  const actor = await actorOf(scene, options.as);
  const grips = await gripsOf(scene, actor);
  const [only, another] = grips;
  if (!only) refuse(`${actor.name} has no weapon stuck here. Only an impale leaves one.`);
  if (options.weapon === undefined && another) {
    refuse(`Say which “weapon”: ${grips.map(({ name }) => name).join(', ')}.`);
  }
  const refusal = {
    missing: `${actor.name} has no stuck weapon like`,
    wayOut: 'Pick one from the list.',
  };
  const grip = options.weapon === undefined ? only : pickByName(grips, options.weapon, refusal);
  return pull(scene, grip, options);
}

export async function pressPullFree(scene: Scene, pressed: Pull): Promise<FreeReport> {
  const grip =
    pressed.turn === ''
      ? (await looseGrips(scene, undefined)).find(({ stuck }) => stuck.id === pressed.stuck)
      : await gripInFight(scene, pressed);
  if (!grip) refuse('That weapon is not yours, or it is no longer stuck.');
  if (grip.stuck.attempt !== pressed.attempt) {
    refuse('That try has been made. For the next, press the newest Pull free, or use /free.');
  }
  return pull(scene, grip, {});
}

async function pull(scene: Scene, grip: Grip, options: FreeOptions): Promise<FreeReport> {
  const { holder, victim, inFight } = grip;
  const stuck = { ...grip.stuck };
  const hidden = stuck.hidden || options.hidden === true;
  const { reading } = scene.table.rules;
  const freeing = options.letGo
    ? undefined
    : { attempt: grip.nextAttempt(), chance: stuck.chance, reading };
  const result = freeing && tryToFree(freeing, scene.roller, typedFace(100, options.roll));
  await grip.settle(result, hidden);

  const typed = options.roll !== undefined && result?.roll !== undefined;
  const throws =
    result?.roll === undefined
      ? []
      : [plainThrow(100, result.roll, typed, (face) => frees(face, result))];
  const next =
    result && !result.freed && !inFight
      ? { stuck: stuck.id, attempt: result.attempt + 1, turn: '' }
      : undefined;
  const rolled = { who: holder, as: undefined, label: undefined, typed, throws };
  return { ...rolled, stuck, victim, result, hidden, inFight, pull: next };
}
