import { clip } from '../common/text.js';
import { plain, spansOf, type Span, type Text } from '../dispatch/reply.js';

/** Whatever Discord would not show as it was typed. */
const MARKUP = new RegExp(
  [
    /[\\*_~|`]/, // Styles, spoilers and code.
    /<(?=[@#:/+a-z])/, // Mentions, timestamps, custom emoji and links.
    /@(?=everyone|here)/,
    /:(?=\/\/|[\w+-]+:)/, // Bare links and emoji short codes.
    /(?:[#>]|-(?=[\s#]))(?<=^[^\S\n]*.)/, // Headings, quotes, lists and small print.
    /\.(?=\s)(?<=^[^\S\n]*\d+\.)/, // Numbered lists.
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

/** Brackets are common in dice working, so they are escaped only where they could make a link. */
export function escapeMarkdown(text: string): string {
  const escaped = text.replace(MARKUP, '\\$&');
  return text.includes('](') ? escaped.replace(/[[\]]|(?<=\])\(/g, '\\$&') : escaped;
}

function render(span: Span): string {
  if (typeof span === 'string') return escapeMarkdown(span);
  if ('bold' in span) return `**${escapeMarkdown(span.bold)}**`;
  if ('code' in span) return `\`${span.code.replaceAll('`', "'")}\``;
  if ('user' in span) return `<@${span.user}>`;
  return `<t:${Math.floor(span.time / 1000)}:${span.relative ? 'R' : 'f'}>`;
}

/** Text as Discord's Markdown, cut short if need be. */
export function toMarkdown(text: Text, length: number): string {
  const spans = spansOf(text);
  const markdown = spans.map(render).join('');
  return markdown.length <= length ? markdown : shorten(spans, length);
}

/** The span that is cut loses its style: half a code span would leave its text bare to Markdown. */
function shorten(spans: readonly Span[], length: number): string {
  let kept = '';
  for (const span of spans) {
    const whole = render(span);
    if (kept.length + whole.length >= length) {
      const isWords = typeof span === 'string' || 'bold' in span || 'code' in span;
      const rest = isWords ? escapeMarkdown(plain(span)) : '';
      return kept + clip(`${rest}…`, length - kept.length).replace(/\\+…$/, '…');
    }
    kept += whole;
  }
  return kept;
}
