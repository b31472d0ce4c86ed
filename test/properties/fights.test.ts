import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRAN, SORALA } from '../support/cast.js';
import { dump, freshStore } from '../support/database.js';
import { seeded } from '../support/dice.js';
import { directTable } from '../support/direct.js';

const name = fc.constantFrom('Sorala', 'Bran', 'Troll 1', 'Troll 2', 'Drake');
const foe = fc.constantFrom('Troll 1', 'Troll 2', 'Drake');
const amount = fc.integer({ min: 1, max: 9 });
const place = fc.constantFrom('', ' location:head', ' location:left arm');
const line = (who, template, ...parts) =>
  fc.tuple(who, ...parts).map(([player, ...values]) => [player, template(...values)]);
const [player, gm, anyone] = [['ann', 'ben'], ['gm'], ['ann', 'ben', 'gm']].map((each) =>
  fc.constantFrom(...each),
);

const SECRET_LABEL = 'from the shadows';

const action = fc.oneof(
  { weight: 4, arbitrary: line(player, (target) => `/attack target:${target}`, foe) },
  {
    weight: 3,
    arbitrary: line(gm, (as, target) => `/attack as:${as} target:${target}`, foe, name),
  },
  { weight: 4, arbitrary: line(gm, () => '/fight next') },
  {
    weight: 2,
    arbitrary: line(
      gm,
      (as, target) => `/attack as:${as} target:${target} hidden:true label:${SECRET_LABEL}`,
      foe,
      name,
    ),
  },
  line(
    player,
    (target) =>
      `/attack weapon:Dagger skill:120 split:60 target:${target} second-target:Drake roll:20`,
    foe,
  ),
  line(anyone, (letGo) => `/free let-go:${letGo}`, fc.boolean()),
  line(
    anyone,
    (who, points, at) => `/fight damage who:${who} amount:${points}${at}`,
    name,
    amount,
    place,
  ),
  line(
    anyone,
    (who, points, at) => `/fight heal who:${who} amount:${points}${at}`,
    name,
    amount,
    place,
  ),
  line(
    anyone,
    (who, rounds) => `/fight condition who:${who} name:Stunned rounds:${rounds}`,
    name,
    amount,
  ),
  line(
    gm,
    (who, what) => `/fight condition who:${who} name:${what} remove:true`,
    name,
    fc.constantFrom('Dead', 'Severed', 'Stuck'),
  ),
  line(anyone, (guard) => `/fight guard with:${guard}`, fc.constantFrom('None', 'Dodge', 'shield')),
  fc.oneof(
    line(anyone, (who) => `/fight remove who:${who}`, name),
    line(player, () => '/fight join'),
    line(gm, () => '/fight add name:Imp hp:5'),
    line(gm, () => '/fight end'),
    line(gm, () => '/fight start'),
  ),
);

const fights = [fc.nat(), fc.array(action, { minLength: 25, maxLength: 25 })];

async function begin(seed, hitPoints) {
  const table = directTable(await freshStore(':memory:'), seeded(seed));
  await table.ann.imports(SORALA);
  await table.ben.imports(BRAN);
  await table.gm.run('/fight start');
  await table.gm.run(
    `/fight add name:Troll count:2 hp:${hitPoints} armour:1 weapon:Long spear skill:70 parry:40`,
  );
  await table.gm.run(
    `/fight add name:Drake hp:${hitPoints} body:dragon weapon:Bite damage:1d6 type:slash skill:60 dodge:30`,
  );
  for (const each of [table.ann, table.ben]) await each.run('/fight join');
  return table;
}

/** All that undo answers for. Ticks and habits belong to the sheet, which it leaves alone. */
async function fightState({ db }) {
  const { fights: rows, fight_steps: steps, characters } = await dump(db, { except: ['journal'] });
  return {
    fights: rows.map((row) => ({ ...row, state: JSON.parse(row.state) })),
    steps: steps.length,
    characters: characters.map((each) => [each.id, JSON.parse(each.wounds), each.fighting_in]),
  };
}

test('undoing any action restores the state exactly', async () => {
  let undone = 0;
  await fc.assert(
    fc.asyncProperty(...fights, async (seed, actions) => {
      const table = await begin(seed, 14);
      const states = [await fightState(table.store)];
      for (const [who, command] of actions) {
        await table[who].run(command);
        const now = await fightState(table.store);
        if (now.steps > states.at(-1).steps) states.push(now);
        else expect(now).toEqual(states.at(-1));
      }
      for (states.pop(); states.length > 0; undone += 1) {
        expect((await table.gm.run('/fight undo')).title).toMatch('Undone');
        expect(await fightState(table.store)).toEqual(states.pop());
      }
    }),
    { numRuns: 30, endOnFailure: true },
  );
  expect(undone).toBeGreaterThan(300);
});

/** Everything that Ann can see as a fight is played: public replies, her own, and what she can ask for. */
async function seenByAnn(seed, actions, hitPoints) {
  const table = await begin(seed, hitPoints);
  const { ann } = table;
  const seen = [];
  for (const [who, command] of actions) {
    const reply = await table[who].run(command);
    if (!reply.private || who === 'ann') seen.push(reply);
    for (const query of [
      'status hidden:true',
      'status who:Troll 1 hidden:true',
      'status who:Drake',
    ]) {
      seen.push(await ann.run(`/fight ${query}`));
    }
    seen.push({ text: (await ann.suggest('/attack target:')).join('\n') });
  }
  seen.push(
    await ann.run('/history count:20'),
    await ann.run('/odds target:Drake'),
    await table.gm.run('/fight end'),
  );
  // Prose and times vary with the interaction's id, so rolls are compared by their figures.
  return seen.map((each) =>
    each.fields?.Roll
      ? JSON.stringify(each.embeds.map(({ author, title, fields }) => [author, title, fields]))
      : each.text.replace(/<[@t][^>]*>/g, ''),
  );
}

test("nothing that a player can see depends on a foe's hit points, or holds a hidden roll", async () => {
  await fc.assert(
    fc.asyncProperty(...fights, async (seed, actions) => {
      // Both are too tough to get past "wounded", so any difference is a leak.
      const [one, other] = [
        await seenByAnn(seed, actions, 801),
        await seenByAnn(seed, actions, 997),
      ];
      expect(one).toEqual(other);
      expect(one.join()).not.toContain(SECRET_LABEL);
    }),
    { numRuns: 12, endOnFailure: true },
  );
});
