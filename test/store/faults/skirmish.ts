import { expect } from 'vitest';
import { characterById, characterNames } from '../../../src/store/characters.js';
import { openStore } from '../../../src/store/open.js';
import { Member } from '../../support/discord/member.js';
import { serve } from '../../support/process.js';
import { startDiscord } from '../../support/table.js';
import { journalIds } from '../rows.js';

export const UNCHANGED = /nothing was (rolled or )?changed/;
export const IN_DOUBT = /cannot tell whether it took effect.*\/history/;
export const eventually = (look) => expect.poll(look, { timeout: 30_000, interval: 100 });

/**
 * A real bot, and a fighter who loses one hit point at a time. The stand-in fails any request that
 * is not answered within Discord's three seconds.
 */
export async function skirmish(url) {
  const discord = await startDiscord();
  const bot = await serve(discord, url);
  const ann = new Member(discord, 'Ann');
  const lines = [
    '/character create name:Sorala',
    '/character stats hp:999',
    '/skill set name:Listen value:45',
    '/fight start',
    '/fight join',
  ];
  for (const line of lines) expect((await ann.run(line)).refusal).toBeUndefined();

  const blows = [];
  async function blow() {
    const seen = await ann.run('/fight damage who:Sorala amount:1');
    blows.push(seen);
    return seen.refusal;
  }

  /** The same process serves again, and each answer that it gave was true. */
  async function expectRecovery({ savedInDoubt = 0 } = {}) {
    expect(await blow()).toBeUndefined();
    expect(await ann.suggest('/roll skill:Lis')).toEqual([expect.stringMatching('Listen')]);

    const { db, close } = await openStore(url);
    const [{ id }] = await characterNames(db, ann.id);
    const [{ wounds }, journal] = [await characterById(db, id), await journalIds(db)];
    await close();
    const saved = blows.filter(({ interaction }) => journal.includes(interaction.id));
    const isSure = ({ refusal }) => !IN_DOUBT.test(refusal);
    expect(saved.filter(isSure)).toEqual(blows.filter(({ refusal }) => !refusal));
    expect(saved.length - saved.filter(isSure).length).toBe(savedInDoubt);
    expect(wounds.total).toBe(saved.length);
    expect((await bot.kill('SIGTERM')).code).toBe(0);
  }

  /** Waits for a line at the level of an error. */
  const expectLogged = (cause) =>
    eventually(() =>
      bot.stdout
        .split('\n')
        .filter((line) => /"level":(50|"error")/.test(line))
        .join('\n'),
    ).toMatch(cause);

  return { bot, ann, blow, expectRecovery, expectLogged };
}
