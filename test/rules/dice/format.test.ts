import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDice } from '../../../src/rules/dice/format.js';
import { parseDice } from '../../../src/rules/dice/parse.js';
import { expressions } from './expressions.js';

test.each([
  ['((1d6))', '1d6'],
  ['(1+2)+3', '1+2+3'],
  ['1+(2*3)', '1+2*3'],
  ['1-(2+3)', '1-(2+3)'],
  ['(1d6+1)*2', '(1d6+1)*2'],
  ['2*(1d6/2)', '2*(1d6/2)'],
  ['-(1d4/2)', '-(1d4/2)'],
  ['-(-1)', '-(-1)'],
])('%s is written %s', (text, written) => {
  expect(formatDice(parseDice(text))).toBe(written);
});

test('each group of dice can be written another way, in the order rolled', () => {
  let group = 0;
  const note = ({ sides }) => `[${(group += 1)}:${sides}]`;
  expect(formatDice(parseDice('(d8+1)*4d6kh3-d4'), note)).toBe('([1:8]+1)*[2:6]-[3:4]');
});

test('what is written reads back as the same tree', () => {
  fc.assert(
    fc.property(expressions(3), (expression) => {
      expect(parseDice(formatDice(expression))).toEqual(expression);
    }),
    { numRuns: 1000 },
  );
});
