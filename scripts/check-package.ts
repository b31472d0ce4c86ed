// Installs the package outside this checkout, as users do, and tries what they would try.
// The tarball holds the working tree, and the git URL the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Member } from '../test/support/discord/member.js';
import { StandIn } from '../test/support/discord/stand-in.js';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const GIVE_UP_AFTER_MS = 600_000;
/** None of this shell's settings, so that no real token or database is touched. */
const BARE = { PATH: process.env.PATH };

const CONSUMER = `
import { parseDice, rangeOf } from 'onethrow';
const { min, max }: { min: number; max: number } = rangeOf(parseDice('1d8+1'));
console.log(min, max);
// @ts-expect-error: this compiles only if the package's types are missing.
const misuse = () => parseDice(8);
`;

function run(cwd: string, command: string, args: string[], options = {}): string {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: GIVE_UP_AFTER_MS,
    ...options,
  });
}

function checkPractice(folder: string, onethrow: string): void {
  assert.match(run(folder, onethrow, ['--version'], { env: BARE }), /^\d+\.\d+\.\d+/);
  const input = '/attack weapon:Short spear skill:39 roll:20\n';
  assert.match(run(folder, onethrow, ['practice'], { env: BARE, input }), /Impale to the abdomen/);
}

async function checkServe(folder: string, onethrow: string): Promise<void> {
  const discord = Object.assign(await StandIn.start(), { patience: GIVE_UP_AFTER_MS });
  const bot = spawn(onethrow, ['serve'], {
    cwd: folder,
    env: { ...BARE, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: GIVE_UP_AFTER_MS,
  });
  const exited = once(bot, 'exit');
  try {
    for await (const line of createInterface(bot.stdout)) if (line.includes('"Ready"')) break;
    bot.stdout.resume();
    const { files } = await new Member(discord, 'Ann').run('/odds skill:65 weapon:Broadsword');
    const [picture] = files.values();
    assert.equal(picture?.toString('latin1', 1, 4), 'PNG');
    bot.kill('SIGTERM');
    assert.deepEqual(await exited, [0, null]);
  } finally {
    bot.kill('SIGKILL');
    await discord.stop();
  }
}

function checkLibrary(folder: string): void {
  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  const tsc = join(CHECKOUT, 'node_modules', '.bin', 'tsc');
  run(folder, tsc, ['--strict', '--module', 'nodenext', 'consumer.ts'], { stdio: 'inherit' });
  assert.equal(run(folder, process.execPath, ['consumer.js'], { env: BARE }), '2 9\n');
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source]);
  const onethrow = join(folder, 'node_modules', '.bin', 'onethrow');
  checkPractice(folder, onethrow);
  await checkServe(folder, onethrow);
  checkLibrary(folder);
  console.log(`Works when installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'onethrow-package-'));
try {
  run(CHECKOUT, 'npm', ['pack', '--loglevel=warn', '--pack-destination', scratch]);
  const [tarball] = readdirSync(scratch);
  await check(join(scratch, 'packed'), join(scratch, tarball));
  const commit = run(CHECKOUT, 'git', ['rev-parse', 'HEAD']).trim();
  await check(join(scratch, 'cloned'), `git+${pathToFileURL(join(CHECKOUT, '.')).href}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
