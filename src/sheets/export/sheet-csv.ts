import type { Sheet } from '../sheet.js';
import { toCsv } from './csv.js';
import { CSV_MARK, CSV_VERSION, LAYOUTS, type Field, type Table } from './layout.js';

type Values = Readonly<Record<string, unknown>>;

/** Empty fields and tables are written too, to show where things can be added. */
export function exportCsv(sheet: Sheet): string {
  const { fields, tables } = LAYOUTS[sheet.system];
  const values = { ...sheet, ...('stats' in sheet ? sheet.stats : sheet.characteristics) };
  return toCsv([
    [CSV_MARK, `version ${CSV_VERSION}`],
    ...fields.map((field) => [field.label, cellOf(values, field)]),
    ...tables.flatMap(({ key, columns }) => [
      [],
      columns.map(({ label }) => label),
      ...rowsOf(sheet, key).map((row) => columns.map((column) => cellOf(row, column))),
    ]),
  ]);
}

function rowsOf(sheet: Sheet, table: Table['key']): Values[] {
  if (table === 'skills') return sheet.skills;
  if (table === 'weapons') {
    return sheet.weapons.map(({ skill, ...weapon }) => ({
      ...weapon,
      [typeof skill === 'string' ? 'usesSkill' : 'skill']: skill,
    }));
  }
  if (sheet.system === 'rapidfire') return [];
  if (table === 'ticks') return sheet.ticks;
  return Object.entries(sheet.locations).map(([id, location]) => ({ id, ...location }));
}

function cellOf(values: Values, { key }: Field): string | number {
  const value = values[key];
  return typeof value === 'string' || typeof value === 'number' ? value : '';
}
