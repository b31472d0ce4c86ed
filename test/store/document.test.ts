import { expect, test } from 'vitest';
import { z } from 'zod';
import { blankSheet } from '../../src/sheets/sheet.js';
import { characterById, insertCharacter } from '../../src/store/characters.js';
import { document } from '../../src/store/document.js';
import { KINDS, freshDatabase, freshStore } from '../support/database.js';

const NAMES = document(2, z.array(z.string()));

test('a document is written with its version, and read back', () => {
  const text = NAMES.write(['Sorala']);
  expect(JSON.parse(text)).toEqual({ version: 2, value: ['Sorala'] });
  expect(NAMES.read(text)).toEqual(['Sorala']);
});

test.each([
  ['an older version', '{"version":1,"value":[]}', /version/],
  ['a newer version', '{"version":3,"value":[]}', /version/],
  ['no version', '{"value":[]}', /version/],
  ['the wrong shape', '{"version":2,"value":[1]}', /expected string/],
  ['its end missing', '{"version":2,"val', /JSON/],
])('a document with %s is not read', (_, text, cause) => {
  expect(() => NAMES.read(text)).toThrow(cause);
});

test.each(KINDS)(
  'on %s, a sheet comes back as it was, unless its version is unknown',
  async (kind) => {
    const { db } = await freshStore(await freshDatabase(kind));
    const saved = await insertCharacter(
      db,
      'ann',
      blankSheet('Þóra d’Été 🗡️ \\ "q"', 'percentile'),
    );
    expect(await characterById(db, saved.id)).toEqual(saved);

    const sheet = JSON.stringify({ version: 999, value: saved.sheet });
    await db.updateTable('characters').set({ sheet }).execute();
    await expect(characterById(db, saved.id)).rejects.toThrow(/version/);
  },
);
