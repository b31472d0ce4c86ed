import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { POSTGRES_URL } from '../../support/database.js';

const run = promisify(execFile);

const DEBIAN = '/usr/lib/postgresql';
const BIN = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .map((version) => join(DEBIAN, version, 'bin'))
  .concat(process.env.PATH.split(':'))
  .find((folder) => existsSync(join(folder, 'initdb')));

/** A cluster takes seconds to make, so only a run that asks for PostgreSQL makes any. */
export const CAN_MAKE_CLUSTER = Boolean(POSTGRES_URL && BIN);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
async function serverUser() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const id = async (flag) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A PostgreSQL server of the test's own, which it may stop without upsetting any other. */
export async function ownCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'onethrow-cluster-'));
  const [data, user] = [join(folder, 'data'), await serverUser()];
  const pidFile = join(data, 'postmaster.pid');
  const tool = (name, ...args) =>
    run(join(BIN, name), ['-D', data, ...args], { cwd: folder, ...user });
  const stop = (mode) => tool('pg_ctl', 'stop', '-m', mode);
  onTestFinished(async () => {
    if (existsSync(pidFile)) await stop('immediate');
    rmSync(folder, { recursive: true });
  });

  chownSync(folder, user.uid, user.gid);
  await tool('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -k ${folder}`;
  const start = () => tool('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', options);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    user,
    start,
    stop,
    pid: () => Number.parseInt(readFileSync(pidFile, 'utf8')),
  };
}
