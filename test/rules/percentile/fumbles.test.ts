import { describe, expect, test } from 'vitest';
import { FUMBLE_TABLES, formatDice, rollFumbles } from '../../../src/rules/index.js';
import { scripted } from '../../support/dice.js';
import { ROLLS, span } from './oracle.js';

const TABLES = ['melee', 'missile', 'natural', 'parry'];

// As printed: an effect, then its rolls and any dice on each of the four tables.
const PRINTED = [
  ['lose-round', '1-15', '1-15', '1-25', '1-20'],
  ['lose-rounds', '16-25 1d3', '16-25 1d3', '26-30 1d3', ''],
  ['fall', '26-40', '26-40', '31-50', '21-40'],
  ['twist-ankle', '', '', '51-60 1d10', ''],
  ['drop', '41-50', '56-65 1d6-1', '', '41-50'],
  ['fling', '51-60 1d10', '', '', '51-60 1d10'],
  ['damage-weapon', '61-65 1d10', '66-80 1d6', '', ''],
  ['break-weapon', '', '81-85', '', ''],
  ['half-blind', '66-75 1d3', '41-55 1d3', '61-75 1d3', '61-75 1d3'],
  ['strain', '', '', '76-85', ''],
  ['hit-ally', '76-85', '86-90', '86-90', ''],
  ['special-ally', '86-90', '91-95', '91-94', ''],
  ['critical-ally', '91-98', '96-98', '', ''],
  ['hit-something-hard', '', '', '95-98', ''],
  ['open-to-hit', '', '', '', '76-85'],
  ['open-to-special', '', '', '', '86-90'],
  ['open-to-critical', '', '', '', '91-93'],
  ['twice-more', '99', '99', '99', '94-98'],
  ['three-times-more', '100', '100', '100', '99-100'],
];

describe.each(TABLES)('the %s table', (table) => {
  test('rises to 00 with no row hidden by another', () => {
    const ends = FUMBLE_TABLES[table].map(([upTo]) => upTo);
    expect(ends).toEqual(ROLLS.filter((roll) => ends.includes(roll)));
    expect(ends.at(-1)).toBe(100);
  });

  test('gives the printed effect and dice for every roll', () => {
    const printed = PRINTED.flatMap(([effect, ...cells]) => {
      const [rolls, dice] = cells[TABLES.indexOf(table)].split(' ');
      if (!rolls) return [];
      const [from, to = from] = rolls.split('-').map(Number);
      return span(from, to).map((roll) => ({ roll, effect, dice }));
    });
    const found = ROLLS.map((first) => {
      const faces = [first];
      const [{ roll, effect, amount }] = rollFumbles(table, () => faces.pop() ?? 1);
      return { roll, effect, dice: amount && formatDice(amount.expression) };
    });
    expect(found).toEqual(printed.sort((a, b) => a.roll - b.roll));
  });

  test('stops repeating at ten results', () => {
    expect(rollFumbles(table, scripted('d100:100 '.repeat(10)))).toHaveLength(10);
  });
});

test.each([
  ['melee', 'd100:55 d10:7', 'fling 7'],
  ['missile', 'd100:60 d6:1', 'drop 0'],
  ['melee', 'd100:99 d100:20 d3:2 d100:30', 'twice-more, lose-rounds 2, fall'],
  ['natural', 'd100:100 d100:1 d100:40 d100:80', 'three-times-more, lose-round, fall, strain'],
  [
    'parry',
    'd100:94 d100:98 d100:1 d100:30 d100:45',
    'twice-more, twice-more, lose-round, fall, drop',
  ],
])('%s with [%s]: %s', (table, script, results) => {
  const found = rollFumbles(table, scripted(script)).map(({ effect, amount }) =>
    amount ? `${effect} ${amount.total}` : effect,
  );
  expect(found.join(', ')).toBe(results);
});
