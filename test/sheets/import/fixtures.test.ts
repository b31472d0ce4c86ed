import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FIXTURES, fixture, read } from './helpers.js';

const EXPECTED = '.expected.json';

const samples = ['shapes/', 'layouts/'].flatMap((folder) =>
  readdirSync(new URL(folder, FIXTURES))
    .filter((name) => !name.endsWith(EXPECTED))
    .map((name) => folder + name),
);

it.each(samples)('reads %s', async (path) => {
  const expected = JSON.parse(fixture(path.replace(/\.\w+$/, EXPECTED)).toString());
  expect(await read(fixture(path))).toStrictEqual(expected);
});
