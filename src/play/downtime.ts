import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../common/limits.js';
import { refuse } from '../common/refusal.js';
import { heal, rollImprovement, type Improvement } from '../rules/index.js';
import { physiqueOf } from '../sheets/derived.js';
import { locationNamed } from '../sheets/locations.js';
import { ratingsOf } from '../sheets/ratings.js';
import type { PercentileSheet } from '../sheets/sheet.js';
import { isTicked, withRating } from '../sheets/skills.js';
import { updateCharacter, type Character } from '../store/characters.js';
import { ownCharacter, saveSheet } from './characters.js';
import type { Rolled } from './rolls/throws.js';
import type { Scene } from './scene.js';

export interface ImprovementReport extends Rolled {
  readonly skills: readonly (Improvement & { name: string; before: number; after: number })[];
}

/** Rolls for every ticked skill, and clears the ticks. */
export async function improve(scene: Scene, as: string | undefined): Promise<ImprovementReport> {
  const character = await ownCharacter(scene, as);
  const { sheet } = character;
  if (sheet.system === 'rapidfire') {
    refuse(
      `${sheet.name} is a Rapidfire character, with no experience rolls. Raise skills with /skill set.`,
    );
  }
  const ticked = ratingsOf(sheet).filter(({ tick }) => isTicked(sheet, tick));
  if (ticked.length === 0) {
    refuse(`${sheet.name} has no ticks. A success with a saved skill gives one.`);
  }

  const { experience } = scene.table.rules;
  let improved: PercentileSheet = { ...sheet, ticks: [] };
  const skills = ticked.map(({ name, value: before, tick }) => {
    const result = rollImprovement(before, sheet.characteristics.INT, experience, scene.roller);
    const after = Math.min(LIMITS.skill, before + result.gain);
    improved = withRating(improved, tick, after);
    return { ...result, name, before, after };
  });
  await saveSheet(scene, character, improved);
  return { who: sheet.name, as: undefined, label: undefined, typed: false, throws: [], skills };
}

export const LASTING_WOUNDS =
  'In a fight, the GM can lift death or a lost limb with /fight condition.';

/** With no amount, heals everything that healing can. */
export async function healCharacter(
  scene: Scene,
  options: { as?: string | undefined; amount?: number | undefined; location?: string | undefined },
): Promise<Character> {
  const character = await ownCharacter(scene, options.as);
  const { sheet, wounds: before } = character;
  const location =
    options.location === undefined ? undefined : locationNamed(sheet, options.location);
  const wounds = heal(physiqueOf(sheet), before, options.amount ?? Infinity, location);
  if (isDeepStrictEqual(wounds, before)) {
    const lasting = before.dead || before.severed.length > 0;
    const hint = lasting ? ` ${LASTING_WOUNDS}` : '';
    refuse(`${sheet.name} has no wound ${location ? 'there ' : ''}that healing can mend.${hint}`);
  }
  await updateCharacter(scene.db, character.id, { wounds });
  return { ...character, wounds };
}
