import { describe, expect, test } from 'vitest';
import { host, labelsInHistory } from '../support/discord/hosted.js';
import { refusal } from '../support/discord/stand-in.js';
import { eventually, gate } from '../support/discord/waiting.js';

const roll = (member, label) => member.run(`/roll skill:50 label:L-${label}`);
const callbacks = (discord) => discord.requests.filter(({ path }) => path.endsWith('/callback'));

/** Rolls, and resolves when the bot has given up on the reply. */
async function rollUnanswered({ ann, run }, label) {
  const before = run.stdout.length;
  roll(ann, label).catch(() => undefined);
  await eventually(() => expect(run.stdout.slice(before)).toContain('did not reach Discord'));
}

describe('after the gateway drops', () => {
  test('missed events are answered, and answered ones are not run again', async () => {
    const { ann, discord } = await host();
    const answered = await roll(ann, 'before');
    const refused = await ann.run('/roll skill:Listen label:L-refused');
    await ann.run('/skill set name:Listen value:45');

    discord.gateway.repeats.push(answered.interaction, refused.interaction);
    discord.gateway.drop();
    expect((await roll(ann, 'missed')).private).toBe(false);
    await roll(ann, 'after');

    expect(await labelsInHistory(ann)).toEqual(['L-after', 'L-missed', 'L-before']);
    expect(callbacks(discord).map(({ status }) => status)).toEqual(Array(6).fill(204));
    expect(discord.gateway.sessions).toHaveLength(1);
  });

  test('an event that is too old to answer rolls nothing', async () => {
    const { ann, discord } = await host();
    await roll(ann, 'before');
    discord.gateway.drop();
    discord.clockOffset = -60_000;
    expect((await roll(ann, 'stale')).refusal).toMatch('nothing was rolled');
    expect(await labelsInHistory(ann)).toEqual(['L-before']);
  });

  test("a host's wrong clock costs no interaction, live or replayed", async () => {
    const { ann, discord } = await host();
    await roll(ann, 'first');
    discord.clockOffset = -3_600_000;
    await roll(ann, 'live');
    discord.gateway.drop();
    await roll(ann, 'replayed');
    expect(await labelsInHistory(ann)).toEqual(['L-replayed', 'L-live', 'L-first']);
  });
});

test('429 and 5xx are retried, and the dice are rolled once', async () => {
  const { ann, discord } = await host();
  discord.intercept(/callback/, () => ({
    status: 429,
    headers: { 'retry-after': '0.05' },
    body: {},
  }));
  discord.intercept(/callback/, () => ({ status: 502 }), 2);
  await roll(ann, 'once');

  const tries = callbacks(discord);
  expect(tries.map(({ status }) => status)).toEqual([429, 502, 502, 204]);
  expect(new Set(tries.map(({ json }) => JSON.stringify(json))).size).toBe(1);
  expect(await labelsInHistory(ann)).toEqual(['L-once']);
});

test('40060 after a lost receipt counts as delivered, and slow work goes on', async () => {
  const { ann, discord, run } = await host();
  discord.intercept(/callback/, (proceed) => (proceed(), { status: 502 }));
  expect((await ann.run('/privacy export')).files.size).toBe(2);
  expect(callbacks(discord).map(({ status }) => status)).toEqual([502, 400]);
  expect((await run.kill('SIGTERM')).stdout).toContain('"delivered":true');
});

test('a roll whose reply was lost is in /history', async () => {
  const hosted = await host();
  const { ann, discord } = hosted;
  discord.intercept(/callback/, () => refusal(404, 10062, 'Unknown interaction'));
  await rollUnanswered(hosted, 'expired');
  discord.intercept(/callback/, () => ({ status: 500 }), 4);
  await rollUnanswered(hosted, 'outage');
  discord.intercept(/callback/, () => ({
    status: 429,
    headers: { 'retry-after': '600' },
    body: {},
  }));
  await rollUnanswered(hosted, 'limited');
  expect(await labelsInHistory(ann)).toEqual(['L-limited', 'L-outage', 'L-expired']);
});

test('a reply that Discord will not take is replaced by one that says so', async () => {
  const { ann, discord } = await host();
  discord.intercept(/callback/, () => refusal(400, 200_000, 'Blocked by automatic moderation'));
  expect((await roll(ann, 'blocked')).refusal).toMatch('/history');
  expect(await labelsInHistory(ann)).toEqual(['L-blocked']);
});

describe('a token revoked while running', () => {
  const REJECTED = {
    code: 1,
    stderr: expect.stringMatching(/^Discord rejected DISCORD_TOKEN.*\n$/),
  };

  test('ends the bot at a 4004, after what is under way, and with no second login', async () => {
    const { ann, discord, run } = await host();
    const asked = gate();
    const importing = ann.run('/character import', {
      file: { name: 'a.txt', bytes: (response) => asked.open(response) },
    });
    const download = await asked;
    discord.gateway.drop(4004);
    await eventually(() => expect(run.stdout).toContain('Authentication failed'));
    download.end('Sorala\nListen 45%');

    expect((await importing).buttons).toContain('Save');
    expect(await run.exited).toMatchObject(REJECTED);
    expect(discord.gateway.knocks).toBe(1);
  });

  test('ends the bot at a 401, but only once the token itself is refused', async () => {
    const hosted = await host();
    const { ann, discord, run } = hosted;
    discord.intercept(/callback/, () => refusal(401, 50027, 'Invalid Webhook Token'));
    await rollUnanswered(hosted, 'one');
    await eventually(() =>
      expect(discord.requests.at(-1)).toMatchObject({ method: 'GET', status: 200 }),
    );
    expect(await labelsInHistory(ann)).toEqual(['L-one']);

    discord.token = 'reset';
    discord.intercept(/callback/, () => refusal(401, 0, '401: Unauthorized'));
    await rollUnanswered(hosted, 'two');
    expect(await run.exited).toMatchObject(REJECTED);
  });
});

test('a bot that has outgrown its shards says so', async () => {
  const { discord, run } = await host();
  discord.gateway.drop(4011);
  expect(await run.exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('raise SHARD_COUNT'),
  });
});
