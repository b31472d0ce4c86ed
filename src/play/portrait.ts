import { refuse } from '../common/refusal.js';
import type { Sheet } from '../sheets/sheet.js';
import { characterById } from '../store/characters.js';
import { fightIn } from '../store/fights.js';
import { bodyReport, type BodyReport } from './fight/views.js';
import type { Scene } from './scene.js';

/** A character as `/character show` shows them. */
export interface Portrait {
  readonly id: string;
  readonly sheet: Sheet;
  readonly body: BodyReport;
  readonly isOwn: boolean;
}

/** Ticks can come of hidden rolls, so a sheet that is shared with others goes without them. */
export async function portraitOf(
  { db, user }: Scene,
  id: string,
  shared: boolean,
): Promise<Portrait> {
  const character = await characterById(db, id);
  const isOwn = character?.userId === user.id;
  if (!character || !(isOwn || shared)) refuse('That character is no longer there.');

  const fight = character.fightingIn === null ? undefined : await fightIn(db, character.fightingIn);
  const fighter = fight?.fighters.find(({ characterId, foe }) => characterId === id && !foe);
  const lodged = fight?.lodged.filter(
    ({ victim, hidden }) => fighter && victim === fighter.id && !hidden,
  );
  const { sheet } = character;
  return {
    id,
    sheet: shared && sheet.system === 'percentile' ? { ...sheet, ticks: [] } : sheet,
    body: bodyReport(character, lodged ?? [], true),
    isOwn,
  };
}
