import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeMarkdown, toMarkdown } from '../../src/discord/markdown.js';

const PIECES = [
  ...Array.from('\\*_~|`<>@#:/[]()-+.! \t\n1aé🎲'),
  'everyone',
  'here',
  'https://',
  '<@1>',
  '-# ',
  '1. ',
  ':smile:',
];
const typed = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 });

/** Discord drops a backslash that comes before punctuation. */
const shown = (markdown) => markdown.replace(/\\([^\da-z\s])/gi, '$1');

/** What Discord would still act on, once the escaped characters are out of play. */
const liveMarkup = (markdown) =>
  markdown
    .replace(/\\[^\da-z\s]/gi, '□')
    .match(
      /[*_~|`\\]|<[@#:/+a-z]|@everyone|@here|:\/\/|:\w+:|\]\(|^[ \t]*(#|>|-#|- |\d+\. )/im,
    )?.[0];

test.each([
  '**bold** _slant_ ~~struck~~ ||spoiler|| `code`',
  '@everyone @here <@1> <@&1> <#1> </roll:1> <t:1> <:blob:1> :smile:',
  '[a link](https://example.invalid)',
  '# Heading\n-# small\n> quote\n- item\n1. item',
  'a backslash\\',
])('%j shows as typed', (text) => {
  expect(liveMarkup(text)).toBeDefined();
  expect([shown(escapeMarkdown(text)), liveMarkup(escapeMarkdown(text))]).toEqual([
    text,
    undefined,
  ]);
});

test('ordinary working needs no escapes', () => {
  const working = '12 = 1d6+1 [4]+1 - 2 armour (10) · 20 < 39%';
  expect(escapeMarkdown(working)).toBe(working);
});

test('any text shows as typed, and never as markup or a ping', () => {
  fc.assert(
    fc.property(typed, typed, (a, b) => {
      const markdown = toMarkdown([a, b], 1000);
      expect([shown(markdown), liveMarkup(markdown)]).toEqual([a + b, undefined]);
    }),
    { numRuns: 3000 },
  );
});

test('a cut fits, and bares no markup', () => {
  fc.assert(
    fc.property(typed, fc.integer({ min: 1, max: 30 }), (text, length) => {
      const markdown = toMarkdown(text, length);
      expect(markdown.length).toBeLessThanOrEqual(length);
      expect([markdown.isWellFormed(), liveMarkup(markdown)]).toEqual([true, undefined]);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [
    [{ bold: 'a*b' }, ' ', { code: 'a`b' }, { user: '1' }, { time: 5000, relative: true }],
    99,
    "**a\\*b** `a'b`<@1><t:5:R>",
  ],
  [['a ', { code: '||spoiler|| and more' }], 14, 'a \\|\\|spoiler…'],
  [['a ', { bold: 'long words' }], 8, 'a long …'],
  [['a ', { user: '123456789' }], 8, 'a …'],
])('%j in %i characters', (text, length, markdown) => {
  expect(toMarkdown(text, length)).toBe(markdown);
});
