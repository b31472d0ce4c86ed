/**
 * Reads characters out of whatever a player pastes or attaches.
 *
 *     decode ─┬─ exported/json
 *             └─ lines ─┬─ exported/csv
 *                       └─ text/ (lines to facts) ── build/ (facts to sheets)
 */
import { refuse } from '../../common/refusal.js';
import { clip } from '../../common/text.js';
import { buildSheets } from './build/index.js';
import { decode } from './decode.js';
import { exportedSeparator, readExportedCsv } from './exported/csv.js';
import { jsonIn, readExportedJson } from './exported/json.js';
import { linesOf } from './lines.js';
import { withDistinctNames } from './naming.js';
import type { SheetImport, UnreadLine } from './result.js';
import { readFacts } from './text/index.js';
import { inSlices, type Work } from './work.js';

export type { ImportedCharacter, SheetImport, UnreadLine } from './result.js';

/** Throws a `Refusal` if nothing usable is there, it is not text, or a limit is passed. */
export async function readSheets(
  source: Uint8Array | string,
  fallbackName: string,
): Promise<SheetImport> {
  const { characters, unread } = await inSlices(read(source, fallbackName));
  if (characters.length === 0) refuseEmpty(unread);
  return { characters: withDistinctNames(characters), unread };
}

function* read(source: Uint8Array | string, fallbackName: string): Work<SheetImport> {
  const text = decode(source);
  yield;
  const json = jsonIn(text);
  if (json) return yield* readExportedJson(json);
  const lines = yield* linesOf(text);
  const separator = exportedSeparator(lines);
  if (separator) return yield* readExportedCsv(lines, separator, fallbackName);
  return yield* buildSheets(yield* readFacts(lines), fallbackName);
}

function refuseEmpty(unread: readonly UnreadLine[]): never {
  const fault = unread.find(({ reason }) => reason);
  const example = fault ? ` Line ${fault.line}, “${clip(fault.text, 60)}”: ${fault.reason}` : '';
  return refuse(
    `No character was found in that.${example} Paste a stat block, or a list of skills with ` +
      'their values, such as “Climb 45%”.',
  );
}
