import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import pg from 'pg';
import { POSTGRES_URL, freshDatabase, scratchFolder } from '../support/database.js';
import { host, patientDiscord } from '../support/discord/hosted.js';
import { refusal } from '../support/discord/stand-in.js';
import { eventually, gate } from '../support/discord/waiting.js';
import { launch, logOf, serve } from '../support/process.js';

const read = async (response) => ({ status: response.status, ...(await response.json()) });

test('/healthz follows each shard down and up again', async () => {
  const { discord, page } = await host({ env: { SHARD_COUNT: '2' } });
  const expectHealth = (health) =>
    eventually(async () => expect(await read(await page('/healthz'))).toEqual(health));
  const well = {
    status: 200,
    ok: true,
    database: true,
    gateway: true,
    shards: { 0: true, 1: true },
  };
  await expectHealth(well);

  discord.gateway.gate = gate();
  discord.gateway.drop(undefined, 1);
  await expectHealth({
    ...well,
    status: 503,
    ok: false,
    gateway: false,
    shards: { 0: true, 1: false },
  });
  expect(await (await page('/metrics')).text()).toContain('onethrow_shard_connected{shard="1"} 0');
  discord.gateway.gate.open();
  await expectHealth(well);
});

test('/healthz is not well before the gateway is', async () => {
  const discord = await patientDiscord();
  discord.intercept(/@me/, gate);
  const run = launch(discord, await freshDatabase(), { env: { HTTP_PORT: '0' } });
  const { address, port } = await eventually(() => logOf(run)[0].address);
  expect(address).toBe('127.0.0.1');
  expect(await read(await fetch(`http://${address}:${port}/healthz`))).toMatchObject({
    status: 503,
    gateway: false,
  });
});

test.runIf(POSTGRES_URL)('/healthz follows the database down and up again', async () => {
  const { database, page } = await host();
  const name = new URL(database).pathname.slice(1);
  const expectHealth = (health) =>
    eventually(async () => expect(await read(await page('/healthz'))).toMatchObject(health));
  const admin = new pg.Client(POSTGRES_URL);
  await admin.connect();
  try {
    await admin.query(`alter database ${name} allow_connections false`);
    await admin.query('select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [
      name,
    ]);
    await expectHealth({ status: 503, database: false, gateway: true });
    await admin.query(`alter database ${name} allow_connections true`);
    await expectHealth({ status: 200, database: true });
  } finally {
    await admin.end();
  }
});

test('/metrics counts and times each command', async () => {
  const { ann, discord, page } = await host();
  await ann.run('/roll skill:50');
  await ann.run('/roll skill:50');
  await ann.run('/roll skill:Juggling');
  await ann.suggest('/roll skill:J');
  discord.intercept(
    /callback/,
    (proceed) => (proceed(), refusal(404, 10062, 'Unknown interaction')),
  );
  await ann.run('/skill set name:Listen value:45');

  await eventually(async () =>
    expect((await (await page('/metrics')).text()).split('\n')).toEqual(
      expect.arrayContaining([
        'onethrow_interactions_total{command="roll",outcome="done"} 2',
        'onethrow_interactions_total{command="roll",outcome="refused"} 1',
        'onethrow_interactions_total{command="autocomplete",outcome="done"} 1',
        'onethrow_interaction_seconds_count{command="roll"} 3',
        'onethrow_undelivered_replies_total{command="skill set"} 1',
      ]),
    ),
  );
  expect((await page('/')).status).toBe(404);
});

test('prom-client is loaded only for HTTP_PORT', async () => {
  const spy = join(scratchFolder(), 'spy.cjs');
  writeFileSync(
    spy,
    `process.on('exit', () => console.error(Object.keys(require.cache).find((path) => path.includes('prom-client'))));`,
  );
  const loadsIt = async (env) => {
    const run = await serve(await patientDiscord(), await freshDatabase(), {
      env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}`, ...env },
    });
    return (await run.kill('SIGTERM')).stderr.includes('prom-client');
  };
  expect([await loadsIt({}), await loadsIt({ HTTP_PORT: '0' })]).toEqual([false, true]);
});
