import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMessageData } from '../../src/discord/message.js';
import { messageFaults } from '../support/discord/limits.js';

const words = fc
  .tuple(
    fc.constantFrom('a', '*', '\\', '🎲', ' ', '\n', 'a ](', '@here'),
    fc.constantFrom(0, 1, 7, 99, 300, 1500),
  )
  .map(([piece, times]) => piece.repeat(times));
const label = words.map((each) => `x${each}`);
const span = fc.oneof(
  words,
  fc.record({ bold: words }),
  fc.record({ code: words }),
  fc.constant({ user: '1' }),
);
const upTo = (maxLength, item) => fc.array(item, { maxLength, size: 'max' });
const text = upTo(3, span);
const numbered = (key, prefix) => (items) =>
  items.map((item, i) => ({ ...item, [key]: prefix + i }));

const card = fc.record(
  {
    title: words,
    author: words,
    description: text,
    footer: words,
    fields: upTo(28, fc.record({ name: words, value: span })),
    picture: fc.constantFrom('a.png', 'missing.png'),
  },
  { requiredKeys: ['title'] },
);
const options = upTo(30, fc.record({ label, note: words }))
  .filter((each) => each.length > 0)
  .map(numbered('value', 'v'));
const message = fc.record({
  text: fc.tuple(label, text),
  cards: upTo(12, card),
  buttons: upTo(30, fc.record({ label })).map(numbered('id', 'b')),
  menus: upTo(6, fc.record({ placeholder: words, options })).map(numbered('id', 'm')),
  files: upTo(1, fc.record({ name: fc.constant('a.png'), alt: words })),
});

test("any message leaves within Discord's limits, and pings nobody", () => {
  fc.assert(
    fc.property(message, (each) => {
      const data = toMessageData(each);
      expect(
        messageFaults(
          data,
          each.files.map(({ name }) => name),
        ),
      ).toEqual([]);
      expect(data.allowed_mentions).toEqual({ parse: [] });
    }),
    { numRuns: 40 },
  );
});

test('a message may ping the one user that it names', () => {
  expect(
    toMessageData({ text: [{ user: '1' }, { user: '2' }], ping: '1' }).allowed_mentions,
  ).toEqual({ parse: [], users: ['1'] });
});

test('an update clears whatever it does not set', () => {
  expect(toMessageData({ text: 'Done' })).toMatchObject({
    embeds: [],
    components: [],
    attachments: [],
  });
});
