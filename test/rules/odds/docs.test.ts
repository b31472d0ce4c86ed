import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { ODDS_PAGE, withTables } from '../../../scripts/odds-tables.js';

const page = (await readFile(ODDS_PAGE, 'utf8')).replaceAll('\r\n', '\n');

test('the odds page is up to date (if not, run `npm run docs:odds`)', async () => {
  expect(page).toBe(await withTables(page));
});

test('a stale figure is put right', async () => {
  const stale = page.replace('0.0%', '9.9%');
  expect(stale).not.toBe(page);
  expect(await withTables(stale)).toBe(page);
});

test('a table cannot go missing unnoticed', async () => {
  await expect(withTables(page.replace('table: author', ''))).rejects.toThrow('author');
});
