import { describe, expect, test } from 'vitest';
import { POSTGRES_URL, freshDatabase, freshStore } from '../support/database.js';
import { patientDiscord } from '../support/discord/hosted.js';
import { Member, places } from '../support/discord/member.js';
import { eventually } from '../support/discord/waiting.js';
import { serve } from '../support/process.js';

/** A channel in a server on each of two shards. */
const PLACES = [0, 1].map((shard) =>
  places.channel(`71000000000000000${shard}`, String((1000n + BigInt(shard)) << 22n)),
);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** A busy machine may turn a command away. That changes nothing, so its user tries again. */
async function insist(member, line, more) {
  const seen = await member.run(line, more);
  return seen.refusal?.includes('nothing was rolled or changed')
    ? insist(member, line, more)
    : seen;
}

test('one process serves as many shards as Discord advises', async () => {
  const discord = Object.assign(await patientDiscord(), { shards: 2 });
  await serve(discord, await freshDatabase());
  const ann = new Member(discord, 'Ann');
  await ann.in(PLACES[0]).run('/skill set name:Listen value:45');
  expect((await ann.in(PLACES[1]).run('/roll skill:Listen roll:34')).outcome).toBe('Success');
  expect(discord.gateway.sessions.map(({ shard }) => shard.join('/')).toSorted()).toEqual([
    '0/2',
    '1/2',
  ]);
});

describe.runIf(POSTGRES_URL)('shard processes on one PostgreSQL', () => {
  const serveShard = (discord, database, id) =>
    serve(discord, database, { env: { SHARD_IDS: String(id), SHARD_COUNT: '2' } });

  async function startTogether() {
    const discord = await patientDiscord();
    const database = await freshDatabase();
    const runs = await times(2, (id) => serveShard(discord, database, id));
    const everywhere = (name) => {
      const member = new Member(discord, name);
      return PLACES.map((place) => member.in(place));
    };
    return { discord, database, runs, everywhere };
  }

  test('migrate once and register once', async () => {
    const { discord, database, runs } = await startTogether();
    const { db } = await freshStore(database);
    const applied = await db.selectFrom('kysely_migration').select('name').execute();
    expect(applied.filter(({ name }) => name.startsWith('001'))).toHaveLength(1);
    expect(discord.registrations).toBe(1);
    expect(runs.map(({ stdout }) => /commands/.test(stdout))).toEqual([true, false]);
  });

  test('leave pruning to shard 0', async () => {
    const discord = await patientDiscord();
    const database = await freshDatabase();
    const { db } = await freshStore(database);
    const stale = () => db.selectFrom('pending_imports').select('id').execute();
    await db
      .insertInto('pending_imports')
      .values({ user_id: '1', id: '1', draft: '', created_at: 0 })
      .execute();

    await (await serveShard(discord, database, 1)).kill('SIGTERM');
    expect([await stale(), discord.registrations]).toEqual([[{ id: '1' }], 0]);
    await serveShard(discord, database, 0);
    await eventually(async () => expect(await stale()).toEqual([]));
  });

  test('lose no update when one user edits a sheet from both', async () => {
    const ann = (await startTogether()).everywhere('Ann');
    const saved = await times(20, (i) =>
      insist(ann[i % 2], `/skill set name:Lore ${i} value:${i + 1}`),
    );
    expect(saved.map(({ refusal }) => refusal).filter(Boolean)).toEqual([]);

    const [file] = (await ann[0].run('/character export')).files.values();
    expect(new Set(file.toString().match(/Lore \d+/g)).size).toBe(20);
  });

  test('keep fights on both right', async () => {
    const { everywhere } = await startTogether();
    const boards = await times(2, async (shard) => {
      const gm = everywhere('Gwen')[shard];
      await insist(gm, '/table gm', { user: gm });
      await insist(gm, '/fight start');
      await insist(gm, '/fight add name:Troll hp:500');
      await times(12, () => insist(gm, `/fight damage who:Troll amount:${shard + 1}`));
      return (await gm.run('/fight status who:Troll hidden:true')).text;
    });
    expect(boards).toEqual([
      expect.stringMatching(/488\D+500/),
      expect.stringMatching(/476\D+500/),
    ]);
  });

  test('let a character join only one of two fights', async () => {
    const { everywhere } = await startTogether();
    for (const gm of everywhere('Gwen')) await insist(gm, '/fight start');
    await times(6, async (i) => {
      const player = everywhere(`Player ${i}`);
      await insist(player[0], `/character create name:Hero ${i}`);
      const joins = await times(2, (shard) => insist(player[shard], '/fight join'));
      expect(joins.map(({ refusal }) => refusal).filter(Boolean)).toEqual([
        expect.stringContaining('in a fight in another channel'),
      ]);
    });
  });
});
