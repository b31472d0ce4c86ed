import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { SETTING_NAMES, readSettings, shardsOf } from '../../src/hosting/settings.js';

const example = readFileSync('.env.example', 'utf8');
const DATABASE_URL = 'postgres://db.invalid/onethrow';

test('.env.example explains every setting and no other, and leaves each at its default', () => {
  const explained = [...example.matchAll(/^# .{20,}\n(\w+)=$/gm)].map(([, name]) => name);
  expect(explained).toEqual(SETTING_NAMES);
  expect(Object.keys(parse(example))).toEqual(SETTING_NAMES);
  expect(readSettings(parse(example))).toEqual({
    DATABASE_URL: 'data/onethrow.db',
    HTTP_HOST: '127.0.0.1',
    HISTORY_DAYS: 90,
    LOG_LEVEL: 'info',
  });
});

test.each([
  ['DISCORD_TOKEN', ' Bot a.b.c ', 'a.b.c'],
  ['DISCORD_API_URL', 'http://proxy.invalid', 'http://proxy.invalid/api'],
  ['DISCORD_API_URL', 'http://proxy.invalid/api/v10/', 'http://proxy.invalid/api'],
  ['SHARD_IDS', '0, 2-4,3', [0, 2, 3, 4]],
  ['HTTP_PORT', '9090', 9090],
])('%s=%s', (name, value, expected) => {
  expect(readSettings({ [name]: value })[name]).toEqual(expected);
});

test.each([
  ['DISCORD_TOKEN', 'two words'],
  ['DISCORD_GUILD_ID', 'My server'],
  ['DISCORD_API_URL', 'ftp://proxy.invalid'],
  ['DISCORD_API_URL', 'nonsense'],
  ['DATABASE_URL', 'mysql://me:secret@db.invalid/onethrow'],
  ['SHARD_IDS', '[0]'],
  ['SHARD_IDS', '-1'],
  ['SHARD_COUNT', '00'],
  ['HTTP_PORT', '65536'],
  ['HISTORY_DAYS', '1.5'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused, without repeating the value', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must be .*\\.$`));
  if (value.length > 2) expect(read).not.toThrow(value);
});

test.each([
  [{}, undefined],
  [{ SHARD_COUNT: '2' }, { ids: [0, 1], count: 2 }],
  [
    { SHARD_COUNT: '2', SHARD_IDS: '0-1' },
    { ids: [0, 1], count: 2 },
  ],
  [
    { SHARD_COUNT: '4', SHARD_IDS: '3', DATABASE_URL },
    { ids: [3], count: 4 },
  ],
])('shards from %j', (environment, shards) => {
  expect(shardsOf(readSettings(environment))).toEqual(shards);
});

test.each([
  [{ SHARD_IDS: '0', DATABASE_URL }, 'needs SHARD_COUNT'],
  [{ SHARD_IDS: '2', SHARD_COUNT: '2', DATABASE_URL }, 'less than SHARD_COUNT'],
  [{ SHARD_IDS: '0', SHARD_COUNT: '2' }, 'PostgreSQL'],
])('shards from %j are refused', (environment, cause) => {
  expect(() => shardsOf(readSettings(environment))).toThrow(cause);
});
