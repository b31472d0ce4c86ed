// Runs before `npm start` and `npm test`, so that either works alone in a fresh clone.
// It can use nothing but Node itself: there may be no node_modules yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

const lastChangeIn = (folder) =>
  readdirSync(folder, { recursive: true }).reduce(
    (latest, name) => Math.max(latest, changedAt(join(folder, name))),
    0,
  );

function npm(command) {
  // Standard input belongs to the practice table, which may be reading from a pipe.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const sources = ['bin', 'commands', 'src'];

if (changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json')) {
  npm('ci --include=dev --no-audit --no-fund');
}
if (sources.some((folder) => lastChangeIn(folder) > changedAt('dist/bin/onethrow.js'))) {
  npm('run build');
}
