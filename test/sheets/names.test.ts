import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/common/refusal.js';
import { pickByName, rankByName, sameName } from '../../src/sheets/names.js';

const itemsOf = (names) => names.map((name) => ({ name }));
const pick = (names, query) =>
  pickByName(itemsOf(names), query, { missing: 'No skill', wayOut: 'Save it first.' }).name;
const rank = (names, typed) => rankByName(itemsOf(names), typed).map(({ name }) => name);

test.each([
  ["Thieves' Cant", 'thieves’ cant'],
  ["Thieves' Cant", 'THIEVES` CANT'],
  ['Thieves‘ Cant', 'thieves´ cant'],
  ['Épée', 'epee'],
  ['Épée', 'E\u0301pe\u0301e'],
  ['Bjørn', 'BJORN'],
  ['Æthelred', 'aethelred'],
  ['Straße', 'STRASSE'],
  ['İrem', 'irem'],
  ['Скрытность', 'СКРЫТНОСТЬ'],
  ['Spot Hidden', '  spot \u00a0 hidden '],
  ['Ride', 'Ｒｉｄｅ'],
])('%j and %j are one name', (a, b) => {
  expect(sameName(a, b)).toBe(true);
});

test.each([
  ['Dan', 'Daniel'],
  ['Trollkin 1', 'Trollkin 2'],
  ['🗡️', '🛡️'],
  ['かき', 'かぎ'],
])('%j and %j are two names', (a, b) => {
  expect(sameName(a, b)).toBe(false);
});

describe('picking', () => {
  const NAMES = ['Daniel', 'Dan', "Thieves' Cant", 'Spot Hidden', 'Spot Trap', 'Lore (Animal)'];

  test.each([
    ['Dan', 'Dan'],
    ['dani', 'Daniel'],
    ['thieves’ cant', "Thieves' Cant"],
    ['cant', "Thieves' Cant"],
    ['hid', 'Spot Hidden'],
    ['spot t', 'Spot Trap'],
    ['animal', 'Lore (Animal)'],
    ['lore (', 'Lore (Animal)'],
  ])('%j means %s', (query, name) => {
    expect(pick(NAMES, query)).toBe(name);
  });

  test.each([
    ['spot', '“spot” could be Spot Hidden or Spot Trap.'],
    ['da', 'Daniel or Dan'],
    ['spot hiden', 'Did you mean Spot Hidden'],
    ['idden', 'Did you mean Spot Hidden'],
    ['zzzz', 'No skill “zzzz”. Save it first.'],
    ['.*', 'No skill “.*”.'],
    ['constructor', 'No skill “constructor”.'],
  ])('%j is refused: %s', (query, message) => {
    expect(() => pick(NAMES, query)).toThrow(Refusal);
    expect(() => pick(NAMES, query)).toThrow(message);
  });

  test('an empty list refuses', () => {
    expect(() => pick([], 'Ride')).toThrow('No skill “Ride”. Save it first.');
  });

  test('a refusal among 300 names lists only a few', () => {
    const names = Array.from({ length: 300 }, (_, index) => `Lore ${index}`);
    expect(() => pick(names, 'lore')).toThrow('Lore 5 or 294 more');
  });
});

describe('ranking', () => {
  const NAMES = ['Stride', 'Ride Bison', 'Swim', 'Ride'];

  test.each([
    ['', NAMES],
    ['  ', NAMES],
    ['ride', ['Ride', 'Ride Bison', 'Stride']],
    ['swimm', ['Swim']],
    ['zzzz', []],
  ])('%j offers %j', (typed, offered) => {
    expect(rank(NAMES, typed)).toEqual(offered);
  });

  test('the best of 300 matches come first, wherever they were saved', () => {
    const names = [
      ...Array.from({ length: 298 }, (_, index) => `Explore ${index}`),
      'Lorem',
      'Lore',
    ];
    expect(rank(names, 'lore').slice(0, 3)).toEqual(['Lore', 'Lorem', 'Explore 0']);
  });
});
