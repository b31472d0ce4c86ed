import { expect, test } from 'vitest';
import { splitSkill } from '../../../src/rules/index.js';

test.each([
  [100, 50, [50, 50]],
  [120, 50, [50, 70]],
  [120, 70, [70, 50]],
  [500, 250, [250, 250]],
  [99, 50, undefined],
  [120, 49, undefined],
  [120, 71, undefined],
  [120, 200, undefined],
])('skill %i with a first part of %i: %j', (skill, first, parts) => {
  expect(splitSkill(skill, first)).toEqual(parts);
});
