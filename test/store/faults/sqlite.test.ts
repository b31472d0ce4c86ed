import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { backup } from '../../../src/store/backup.js';
import { contentsOf, freshDatabase, freshStore } from '../../support/database.js';
import { range } from '../rows.js';
import { canMount, smallDisk } from './disk.js';
import { UNCHANGED, eventually, skirmish } from './skirmish.js';

const CAN_MOUNT = canMount();
const CAN_LIMIT = spawnSync('prlimit', ['--version']).status === 0;

function lock(path) {
  const sqlite = new DatabaseSync(path, { timeout: 10_000 });
  onTestFinished(() => sqlite.close());
  sqlite.exec('begin exclusive');
  return () => sqlite.exec('rollback');
}

test('locked by another process: changes are turned away, and reading goes on', async () => {
  const path = await freshDatabase('sqlite');
  const { ann, blow, expectLogged, expectRecovery } = await skirmish(path);
  const store = await freshStore(path);
  const unlock = lock(path);

  const [refusals, sheet, suggestions, healthy] = await Promise.all([
    Promise.all(range(5).map(blow)),
    ann.run('/skill list'),
    ann.suggest('/roll skill:Lis'),
    store.isHealthy(),
  ]);
  expect(refusals).toEqual(range(5).map(() => expect.stringMatching(UNCHANGED)));
  expect(sheet.text).toMatch('Listen');
  expect(suggestions).toHaveLength(1);
  expect(healthy).toBe(false);
  await expectLogged('locked by another process');

  unlock();
  await eventually(store.isHealthy).toBe(true);
  await expectRecovery();
});

test('locked for a moment: the change waits, and is made', async () => {
  const path = await freshDatabase('sqlite');
  const { ann, blow, expectRecovery } = await skirmish(path);
  const unlock = lock(path);
  const waiting = blow();
  // Requests are taken in order, so by this answer the blow has met the lock.
  await ann.run('/skill list');
  unlock();
  expect(await waiting).toBeUndefined();
  await expectRecovery();
});

test.runIf(CAN_LIMIT)('at the limit of file size', async () => {
  const path = await freshDatabase('sqlite');
  const { bot, blow, expectLogged, expectRecovery } = await skirmish(path);
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);

  // Room for the start of a commit, but not its end.
  limit(statSync(`${path}-wal`).size + 6000);
  expect(await blow()).toMatch(UNCHANGED);
  await expectLogged('disk I/O error');
  limit('unlimited');
  await expectRecovery();
});

test.runIf(CAN_MOUNT)('on a full disk', async () => {
  const disk = smallDisk();
  const path = join(disk.folder, 'onethrow.db');
  const { ann, blow, expectLogged, expectRecovery } = await skirmish(path);
  const store = await freshStore(path);

  disk.fill();
  expect(await Promise.all(range(5).map(blow))).toEqual(
    range(5).map(() => expect.stringMatching(UNCHANGED)),
  );
  expect((await ann.run('/skill list')).text).toMatch('Listen');
  expect(await store.isHealthy()).toBe(false);
  await expectLogged('disk is full');
  disk.clear();
  await expectRecovery();
});

test.runIf(CAN_MOUNT)('a backup to a full disk says so, and leaves no file', async () => {
  const [disk, path] = [smallDisk(), await freshDatabase('sqlite')];
  await contentsOf(path);
  disk.fill();
  await expect(backup(path, join(disk.folder, 'backup.db'))).rejects.toThrow(/disk is full/);
  expect(readdirSync(disk.folder)).toEqual(['ballast']);
});
