import { z } from 'zod';
import { refuse } from '../../../common/refusal.js';
import { clip, tidy } from '../../../common/text.js';
import { JSON_FORMAT, JSON_VERSION } from '../../export/json.js';
import { sheetSchema, type Sheet } from '../../sheet.js';
import type { ImportedCharacter, SheetImport } from '../result.js';
import type { Work } from '../work.js';
import { piecesOf } from './json-pieces.js';
import { checkVersion } from './version.js';

const stamp = z.object({ format: z.literal(JSON_FORMAT), version: z.int().min(1) });
const contents = z.strictObject({ ...stamp.shape, characters: z.array(z.int()) });

const NOT_OURS =
  'That JSON is not a Onethrow export. Import a file from /character export, or paste a stat block.';

/** The JSON that the text is, with or without a code fence. A forum's `[b]` is not JSON. */
export function jsonIn(text: string): string | undefined {
  const inner = text
    .trim()
    .replace(/^```\w{0,9}|```$/g, '')
    .trimStart();
  if (/^(?:\{\s*["{}]|\[\s*["{[\]])/.test(inner)) return inner;
  if (!/"format": ?"onethrow"/.test(inner)) return undefined;
  return refuse(
    'That is an export with other text before it. Remove everything above its first {.',
  );
}

export function* readExportedJson(text: string): Work<SheetImport> {
  const pieces = yield* piecesOf(text);
  const envelope = parsed(pieces.envelope);
  checkVersion(stamp.safeParse(envelope).data?.version ?? refuse(NOT_OURS), JSON_VERSION);
  if (contents.safeParse(envelope).data?.characters.length !== pieces.characters.length) {
    refuse(NOT_OURS);
  }

  const characters: ImportedCharacter[] = [];
  for (const [index, piece] of pieces.characters.entries()) {
    yield;
    characters.push({ sheet: sheetFrom(parsed(piece), index), notes: [], bodyAssumed: false });
  }
  return { characters, unread: [] };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuse('That JSON is damaged or cut short. Export it again, and attach the whole file.');
  }
}

function sheetFrom(value: unknown, index: number): Sheet {
  const { data, error } = sheetSchema.safeParse(value);
  if (data) return data;
  const [fault = ''] = error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path)} (${message})`,
  );
  return refuse(
    `Character ${index + 1} of that export has a fault: ${tidy(clip(fault, 200))}. ` +
      'Correct it, or export it again.',
  );
}
