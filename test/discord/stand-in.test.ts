import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { StandIn } from '../support/discord/stand-in.js';

// Every other test trusts the stand-in to refuse what Discord would. These hold it to that.

const x = (length) => 'x'.repeat(length);
const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const button = (id, label = 'A') => ({ type: 2, custom_id: String(id), label });
const row = (...components) => ({ type: 1, components });
const menu = (options) => ({ components: [row({ type: 3, custom_id: 'm', options })] });
const embed = (parts) => ({ embeds: [parts] });
const withRows = (...components) => ({ content: 'a', components });
const modal = (parts) => ({
  custom_id: 'a',
  title: 'A',
  components: [{ type: 18, label: 'A' }],
  ...parts,
});
const command = (parts) => ({ name: 'a', description: 'A', ...parts });

async function start() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  discord.patience = 50_000;
  discord.gateway.deliver = () => undefined;
  async function call(method, path, body, token = discord.token) {
    const headers = { authorization: `Bot ${token}` };
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return response.status === 204 ? 'taken' : ((await response.json()).code ?? 'taken');
  }
  const ask = (type = 2) =>
    discord.interact({ id: '1', token: 't', type }).catch(({ message }) => message);
  const respond = (type, data) => call('POST', '/interactions/1/t/callback', { type, data });
  return { discord, call, ask, respond };
}

test.each([
  ['the message is empty', 4, { content: ' ' }],
  ['the content is 2001', 4, { content: x(2001) }],
  ['cut in half', 4, { content: '\ud83c' }],
  ['the number of embeds', 4, { embeds: many(11, () => ({ title: 'a' })) }],
  ['a title is 257', 4, embed({ title: x(257) })],
  ['a description is 4097', 4, embed({ description: x(4097) })],
  ['a footer is 2049', 4, embed({ footer: { text: x(2049) } })],
  ['an author is 257', 4, embed({ author: { name: x(257) } })],
  ['a field name is 257', 4, embed({ fields: [{ name: x(257), value: 'a' }] })],
  ['a field value is 1025', 4, embed({ fields: [{ name: 'a', value: x(1025) }] })],
  ['a field value is blank', 4, embed({ fields: [{ name: 'a', value: ' ' }] })],
  ['the number of fields', 4, embed({ fields: many(26, () => ({ name: 'a', value: 'a' })) })],
  ['all embeds is 6002', 4, { embeds: many(2, () => ({ description: x(3001) })) }],
  ['a.png was not uploaded', 4, embed({ image: { url: 'attachment://a.png' } })],
  ['an alt text', 4, { content: 'a', attachments: [{ description: x(1025) }] }],
  ['the number of rows', 4, withRows(...many(6, (i) => row(button(i))))],
  ['a row is 6', 4, withRows(row(...many(6, (i) => button(i))))],
  ['a button label', 4, withRows(row(button(1, x(81))))],
  ['a custom id', 4, withRows(row(button(x(101))))],
  ['custom ids repeat', 4, withRows(row(button(1), button(1)))],
  ['the number of menu options', 4, menu(many(26, (i) => ({ label: 'a', value: `${i}` })))],
  ['menu values repeat', 4, menu(many(2, () => ({ label: 'a', value: 'a' })))],
  ['a modal title', 9, modal({ title: x(46) })],
  ['only labels', 9, modal({ components: [row()] })],
  ['response 9 is not allowed', 9, modal(), 5],
  ['response 7 is not allowed', 7, { content: 'a' }],
  ['response 5 is not allowed', 5, undefined, 4],
  ['the number of suggestions', 8, { choices: many(26, () => ({ name: 'a', value: 'a' })) }, 4],
  ['a suggestion is 101', 8, { choices: [{ name: x(101), value: 'a' }] }, 4],
])('a response is refused: %s', async (fault, type, data, interactionType) => {
  const { ask, respond, discord } = await start();
  const seen = ask(interactionType);
  expect(await respond(type, data)).toBe(50035);
  expect(await seen).toContain(fault);
  expect(discord.violations.join()).toContain(fault);
});

test.each([
  ['no valid name', [command({ name: 'Roll' })]],
  ['the description of a', [command({ description: x(101) })]],
  ['command names repeat', [command(), command()]],
  ['repeats a name', [command({ options: [command(), command()] })]],
  ['the options of a', [command({ options: many(26, (i) => command({ name: `o${i}` })) })]],
  [
    'required option after',
    [command({ options: [command(), command({ name: 'b', required: true })] })],
  ],
  ['the choices of a', [command({ autocomplete: true, choices: [{ name: 'a', value: 'a' }] })]],
  [
    'the text of /a',
    [
      command({
        options: many(2, () =>
          command({ choices: many(25, () => ({ name: x(100), value: x(100) })) }),
        ),
      }),
    ],
  ],
])('commands are refused: %s', async (fault, commands) => {
  const { call, discord } = await start();
  expect(await call('PUT', `/applications/${discord.applicationId}/commands`, commands)).toBe(
    50035,
  );
  expect(discord.violations.join()).toContain(fault);
});

test('there is one first response, which fixes privacy, and no edit before it', async () => {
  const { ask, respond, call } = await start();
  const seen = ask();
  expect(await call('PATCH', '/webhooks/1/t/messages/@original', { content: 'a' })).toBe(10015);
  expect([await respond(5), await respond(5)]).toEqual(['taken', 40060]);
  expect(await call('POST', '/webhooks/1/t', { content: x(2000), flags: 64 })).toBe('taken');
  expect((await seen).private).toBe(false);
});

test('a response that comes too late is refused', async () => {
  const { ask, respond, discord } = await start();
  discord.patience = 1;
  expect(await ask()).toMatch('did not respond');
  expect(await respond(4, { content: 'a' })).toBe(10062);
});

test.each([
  [4004, { token: 'wrong' }],
  [4014, { intents: 1 << 15 }],
])('the gateway closes with %i on %j', async (code, login) => {
  const { discord } = await start();
  const socket = new WebSocket(discord.gatewayUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, ...login } }));
  expect((await once(socket, 'close'))[0]).toBe(code);
});
