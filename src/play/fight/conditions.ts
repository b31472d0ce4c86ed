import { LIMITS } from '../../common/limits.js';
import { refuse } from '../../common/refusal.js';
import { spaced } from '../../common/text.js';
import { revive } from '../../rules/index.js';
import { physiqueOf } from '../../sheets/derived.js';
import { pickByName, sameName, withNamed } from '../../sheets/names.js';
import { refuseOptions } from '../../sheets/typed.js';
import type { Scene } from '../scene.js';
import { requireGm } from '../table.js';
import { brokenWeapons } from './equipment.js';
import { commit, requireFight, type Fight, type Fighter } from './fight.js';
import { managedFighter } from './roster.js';
import { woundEffects } from './standing.js';
import { viewOf, type FighterView } from './views.js';

export interface ConditionOptions {
  readonly who: string;
  readonly name: string;
  readonly rounds?: number | undefined;
  readonly remove?: boolean | undefined;
}

export interface ConditionReport {
  readonly fighter: FighterView;
  readonly condition: string;
  readonly removed: boolean;
  readonly lastRound: number | undefined;
}

interface Removable {
  readonly name: string;
  /** It came from the dice, so only the GM may wave it away. */
  readonly gmOnly: boolean;
  readonly remove: () => void;
}

/** Named conditions, and the lasting results of wounds and wear that nothing else lifts. */
export function removableConditions({ isGm }: Scene, fight: Fight, fighter: Fighter): Removable[] {
  const { state, wounds, sheet } = fighter;
  const lasting = (name: string, remove: () => void): Removable => ({ name, gmOnly: true, remove });
  const mend = (name: string, mended: typeof wounds): Removable =>
    lasting(name, () => (fighter.wounds = mended));
  const isDead = woundEffects(fighter).some(({ kind }) => kind === 'dead');
  return [
    ...state.conditions.map((condition) => ({
      name: condition.name,
      gmOnly: false,
      remove: () => (state.conditions = state.conditions.filter((each) => each !== condition)),
    })),
    ...(isDead ? [mend('Dead', revive(physiqueOf(sheet), wounds))] : []),
    ...(wounds.shock.length > 0 ? [mend('Shock', { ...wounds, shock: [] })] : []),
    ...wounds.severed.map((limb) =>
      mend(`Severed ${spaced(limb)}`, {
        ...wounds,
        severed: wounds.severed.filter((each) => each !== limb),
      }),
    ),
    ...brokenWeapons(fighter).map((weapon) =>
      lasting(
        `Broken ${weapon}`,
        () => (state.wear = state.wear.filter(({ name }) => !sameName(name, weapon))),
      ),
    ),
    ...fight.state.lodged
      .filter(({ victim, hidden }) => victim === state.id && (isGm || !hidden))
      .map((lodged) =>
        lasting(`Stuck ${lodged.weapon} (${spaced(lodged.location)})`, () => {
          fight.state.lodged = fight.state.lodged.filter((each) => each !== lodged);
        }),
      ),
  ];
}

export async function changeCondition(
  scene: Scene,
  options: ConditionOptions,
): Promise<ConditionReport> {
  const fight = await requireFight(scene);
  const fighter = managedFighter(scene, fight, options.who, 'set conditions on');
  const { rounds, remove: removed = false } = options;
  // Ruling: the round in which a condition is given counts as its first.
  const lastRound = rounds === undefined ? undefined : fight.state.round + rounds - 1;
  const condition = removed
    ? lift(scene, fight, fighter, options)
    : impose(fighter, options.name, lastRound);
  await commit(
    scene,
    fight,
    `${removed ? 'lifting' : 'setting'} “${condition}” on ${fighter.name}`,
  );
  return { fighter: viewOf(fight, fighter, false), condition, removed, lastRound };
}

function impose({ state }: Fighter, name: string, lastRound: number | undefined): string {
  state.conditions = withNamed(state.conditions, { name, lastRound });
  if (state.conditions.length > LIMITS.conditionsPerFighter) {
    refuse(
      `A fighter can have at most ${LIMITS.conditionsPerFighter} conditions. Remove one first.`,
    );
  }
  return name;
}

function lift(scene: Scene, fight: Fight, fighter: Fighter, options: ConditionOptions): string {
  refuseOptions({ rounds: options.rounds }, 'is for setting a condition, not removing one');
  const { name, gmOnly, remove } = pickByName(
    removableConditions(scene, fight, fighter),
    options.name,
    {
      missing: `${fighter.name} has no condition like`,
      wayOut: 'Wounds are lifted with /fight heal.',
    },
  );
  if (gmOnly) requireGm(scene, `lift “${name}”`);
  remove();
  return name;
}
