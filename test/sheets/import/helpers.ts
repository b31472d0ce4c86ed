import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readSheets } from '../../../src/sheets/import/index.js';

export const FIXTURES = new URL('../../fixtures/sheets/', import.meta.url);

export const fixture = (path) => readFileSync(new URL(path, FIXTURES));
export const read = (source) => readSheets(source, 'Fallback');
export const sheetsOf = async (source) => (await read(source)).characters.map(({ sheet }) => sheet);

/** The only character in the text, with what was left unread. */
export async function readOne(source) {
  const { characters, unread } = await read(source);
  if (characters.length !== 1) throw new Error(`read ${characters.length} characters`);
  return { ...characters[0], unread };
}

export const refusal = (message) => ({ name: 'Refusal', message: expect.stringMatching(message) });
