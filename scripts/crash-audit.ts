import { isDeepStrictEqual } from 'node:util';
import { characterById, characterNames } from '../src/store/characters.js';

/**
 * Holds the answers that players got against the journal, and the journal against their sheets.
 * An action that got no answer may have been saved or not, but only whole.
 */
export async function audit(db, sent) {
  const actions = sent.map((action) => ({ ...action }));
  const rows = await db.selectFrom('journal').select('id').execute();
  const saved = new Set(rows.map(({ id }) => id));
  const faults = [];

  for (const { id, line, answer, confirmations } of actions) {
    if (answer === 'done' && !saved.has(id)) faults.push(`Acknowledged but lost: ${line}`);
    if (answer === 'refused' && saved.has(id)) faults.push(`Refused but saved: ${line}`);
    if (confirmations > 1) faults.push(`Acknowledged twice: ${line}`);
  }

  for (const userId of new Set(actions.map((action) => action.userId))) {
    const own = actions.filter((action) => action.userId === userId && saved.has(action.id));
    const [{ id, name }] = await characterNames(db, userId);
    const { wounds, sheet } = await characterById(db, id);

    const blows = own.filter(({ kind }) => kind === 'damage').length;
    if (wounds.total !== blows) {
      faults.push(`${name} has lost ${wounds.total} hit points to ${blows} blows of 1`);
    }
    const set = own.filter(({ kind }) => kind === 'skill').map(({ skill }) => skill);
    if (!isDeepStrictEqual(byName(sheet.skills), byName(set))) {
      faults.push(`${name}'s skills are not those that the journal says were set`);
    }
  }
  return { faults, saved };
}

const byName = (skills) => Object.fromEntries(skills.map(({ name, value }) => [name, value]));
