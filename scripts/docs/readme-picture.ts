/**
 * Plays a moment of a fight through the real commands, and draws the replies with components that
 * look like Discord's: `npm run docs:picture`. Needs Chromium (or CHROMIUM) and an emoji font.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { openStore } from '../../src/store/open.js';
import { BRAN, SORALA } from '../../test/support/cast.js';
import { directTable } from '../../test/support/direct.js';
import { messageHtml } from './discord-html.js';

const OUTPUT = fileURLToPath(new URL('../../docs/images/replies.png', import.meta.url));
const SIZE = { width: 1320, height: 760 };

async function play() {
  // The bandit's attack, parry and damage, then Sorala's.
  const faces = [34, 90, 3, 20, 71, 1];
  const store = await openStore(':memory:');
  const { ann, ben, gm } = directTable(store, () => faces.shift());
  await ann.imports(`${SORALA}\nArmour 2\nSmall shield parry 40%`);
  await ben.imports(BRAN);
  await gm.run('/fight start');
  for (const player of [ann, ben]) await player.run('/fight join');
  await gm.run('/fight add name:Bandit count:3 hp:13 armour:2 weapon:Broadsword skill:45 parry:30');
  await gm.run('/attack as:Bandit 1 target:Sorala');
  await gm.run('/fight damage who:Bandit 3 amount:5 location:head');
  await gm.run('/fight condition who:Bran name:Prone rounds:2');
  await gm.run('/fight next');
  const board = await gm.run('/fight status');
  const attack = await ann.run('/attack target:Bandit 2');
  const body = await ann.run('/fight status who:Sorala');
  await store.close();
  return [
    [await messageHtml(board, gm.name, '/fight status')],
    [await messageHtml(attack, ann.name, '/attack')],
    [await messageHtml(body, ann.name, '/fight status')],
  ];
}

const columns = (await play()).map(
  (messages) => `<discord-messages>${messages.join('')}</discord-messages>`,
);
const folder = mkdtempSync(join(tmpdir(), 'onethrow-picture-'));
buildSync({
  entryPoints: ['@skyra/discord-components-core'],
  bundle: true,
  outfile: join(folder, 'components.js'),
});
writeFileSync(
  join(folder, 'page.html'),
  `<!doctype html><meta charset="utf-8"><script src="components.js"></script>
  <style>
    body { margin: 0; display: grid; grid-template-columns: repeat(3, 1fr); background: #36393e }
    discord-messages { border: 0; min-width: 0; font-family: 'Noto Sans', 'Noto Color Emoji', sans-serif }
  </style>${columns.join('')}`,
);
execFileSync(
  process.env.CHROMIUM ?? 'chromium',
  [
    '--headless',
    '--disable-gpu',
    '--hide-scrollbars',
    '--no-first-run',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Nothing on the page comes from the network, and nothing may be fetched.
    '--host-resolver-rules=MAP * ~NOTFOUND',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${join(folder, 'profile')}`,
    `--window-size=${SIZE.width},${SIZE.height}`,
    '--force-device-scale-factor=1.5',
    '--virtual-time-budget=3000',
    `--screenshot=${OUTPUT}`,
    pathToFileURL(join(folder, 'page.html')).href,
  ],
  { stdio: 'ignore' },
);
rmSync(folder, { recursive: true });
