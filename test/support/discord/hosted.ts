import { freshDatabase } from '../database.js';
import { logOf, serve } from '../process.js';
import { startDiscord } from '../table.js';
import { Member } from './member.js';

/** A stand-in that waits as long as a busy machine needs, for tests of order rather than speed. */
export async function patientDiscord() {
  return Object.assign(await startDiscord(), { patience: 50_000 });
}

/** The built program serving a stand-in, with its log at the most talkative and its pages on. */
export async function host({ env, dice, database } = {}) {
  const discord = await patientDiscord();
  const url = database ?? (await freshDatabase());
  const run = await serve(discord, url, {
    dice,
    env: { LOG_LEVEL: 'trace', HTTP_PORT: '0', ...env },
  });
  const { port } = logOf(run).find(({ address }) => address).address;
  return {
    discord,
    database: url,
    run,
    ann: new Member(discord, 'Ann'),
    page: (path) => fetch(`http://127.0.0.1:${port}${path}`),
  };
}

/** The labels of the rolls in a member's history, where each begins `L-`. */
export async function labelsInHistory(member) {
  return (await member.run('/history')).text.match(/\bL-\w+/g) ?? [];
}
