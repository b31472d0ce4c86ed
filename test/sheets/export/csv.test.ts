import { expect, it } from 'vitest';
import { toCsv } from '../../../src/sheets/export/csv.js';

it.each([
  ['=SUM(A1)', "'=SUM(A1)"],
  ['+1d4', "'+1d4"],
  ['-1d4', "'-1d4"],
  ['@everyone', "'@everyone"],
  ['＝1', "'＝1"],
  [' =1', "' =1"],
  ["'Arry", "''Arry"],
  ['a;=1', '"a;=1"'],
  ['Lore, "old"', '"Lore, ""old"""'],
  ['Climb', 'Climb'],
  [-2, '-2'],
])('writes %j as %s', (cell, written) => {
  expect(toCsv([[cell, 1]])).toBe(`\ufeff${written},1\r\n`);
});
