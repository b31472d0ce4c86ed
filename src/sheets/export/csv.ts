import { stringify } from 'csv-stringify/sync';

/**
 * What a spreadsheet would run as a formula. A leading apostrophe is guarded too, which the
 * library's `escape_formulas` leaves alone, so that the guard can be taken off without doubt.
 */
const NEEDS_GUARD = /^(?:['\t\r]|\s*[=+\-@＝＋－＠])/;

/** CSV that opens safely in a spreadsheet. The byte-order mark tells Excel that it is UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return stringify(
    rows.map((row) => row.map(guarded)),
    {
      bom: true,
      record_delimiter: 'windows',
      // Where the separator is not a comma, an unquoted `;=` would start a formula.
      quoted_match: /[;\t\r\n]|^\s|\s$/,
    },
  );
}

function guarded(cell: string | number): string | number {
  return typeof cell === 'string' && NEEDS_GUARD.test(cell) ? `'${cell}` : cell;
}

/** The text that {@link toCsv} was given for this cell. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1)) ? cell.slice(1) : cell;
}
