import { expect, test } from 'vitest';
import { readArguments } from '../../src/hosting/arguments.js';

test.each([
  [[], undefined, []],
  [['serve'], 'serve', []],
  [['help'], 'help', []],
  [['-h'], 'help', []],
  [['-v'], 'version', []],
  [['backup', '--', '-a.db'], 'backup', ['-a.db']],
  [['copy', 'a', 'b'], 'copy', ['a', 'b']],
])('%j is %s', (args, command, operands) => {
  expect(readArguments(args)).toEqual({ command, operands });
});

test.each([
  [['srve'], 'There is no command “srve”'],
  [['constructor'], 'There is no command'],
  [['serve', '--token=secret'], 'There is no option “token”: see onethrow --help.'],
  [['serve', 'now'], 'Usage: onethrow serve'],
  [['backup'], 'Usage: onethrow backup FILE'],
  [['backup', ''], 'Usage: onethrow backup FILE'],
  [['copy', 'a', 'b', 'c'], 'Usage: onethrow copy FROM TO'],
])('%j is refused', (args, message) => {
  expect(() => readArguments(args)).toThrow(message);
});
