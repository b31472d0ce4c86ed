import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../support/database.js';

const mount = (folder) =>
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder]).status === 0;
const unmount = (folder) => execFileSync('umount', ['--lazy', folder]);

/** It takes root, and some containers do not allow even root. */
export function canMount() {
  const folder = mkdtempSync(join(tmpdir(), 'onethrow-mount-'));
  const mounted = mount(folder);
  if (mounted) unmount(folder);
  rmSync(folder, { recursive: true });
  return mounted;
}

/** A small file system of the test's own, which it can really fill. */
export function smallDisk() {
  const folder = scratchFolder();
  expect(mount(folder)).toBe(true);
  onTestFinished(() => unmount(folder));
  const ballast = join(folder, 'ballast');
  return {
    folder,
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(17 * 2 ** 20))).toThrow(/ENOSPC/),
    clear: () => rmSync(ballast),
  };
}
