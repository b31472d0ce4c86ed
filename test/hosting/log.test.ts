import { expect, test } from 'vitest';
import { POSTGRES_URL, freshDatabase } from '../support/database.js';
import { host, patientDiscord } from '../support/discord/hosted.js';
import { refusal } from '../support/discord/stand-in.js';
import { eventually } from '../support/discord/waiting.js';
import { launch, loadedDice, runCli } from '../support/process.js';

test('the most talkative log holds no secret, even when the API quotes them back', async () => {
  const dice = loadedDice();
  const url = await freshDatabase();
  const parsed = POSTGRES_URL && new URL(url);
  if (parsed) parsed.password ||= 'unused-password';
  const { ann, discord, run } = await host({ dice, database: parsed?.href ?? url });
  const { token } = discord;

  const failures = [
    [404, 10062, 1],
    [400, 50035, 1],
    [401, 50027, 1],
    [500, 0, 4],
  ];
  for (const [index, [status, code, tries]] of failures.entries()) {
    discord.intercept(
      /callback/,
      (proceed, request) => (proceed(), refusal(status, code, JSON.stringify(request))),
      tries,
    );
    dice.next('d1000000:918273');
    expect((await ann.run('/dice expression:d1000000 label:Ambush hidden:true')).text).toMatch(
      '918',
    );
    await eventually(() => expect(run.stdout.match(/"Answered"/g)).toHaveLength(index + 1));
  }
  discord.token = 'reset';
  discord.gateway.drop(4004);
  const { stdout, stderr } = await run.exited;

  expect(stdout.match(/did not reach Discord/g)).toHaveLength(failures.length);
  expect(stdout).toContain('"code":10062');
  for (const secret of [token, 'interaction-token', 'Ambush', /\b918,?273\b/]) {
    expect(stdout + stderr).not.toMatch(secret);
  }
  if (parsed) expect(stdout + stderr).not.toContain(`:${parsed.password}@`);
});

test('a database that cannot be reached does not give away its password', async () => {
  const discord = await patientDiscord();
  // The stand-in listens here, and speaks no PostgreSQL.
  const url = `postgres://onethrow:hunter2@${new URL(discord.origin).host}/onethrow`;
  const runs = [
    launch(discord, url, { env: { LOG_LEVEL: 'trace' } }),
    launch(discord, url, { args: ['backup', 'a.db'] }),
    runCli(['copy', url, 'a.db']),
  ];
  for (const { code, stdout, stderr } of await Promise.all(runs.map(({ exited }) => exited))) {
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^.+\n$/)]);
    expect(stdout + stderr).not.toContain('hunter2');
  }
});
