import { expect, test } from 'vitest';
import { Refusal, refuse } from '../../src/common/refusal.js';

test('refusing throws a Refusal with the message', () => {
  expect(() => refuse('No such skill.')).toThrow(Refusal);
  expect(() => refuse('No such skill.')).toThrow('No such skill.');
});
