import type { Operator } from './expression.js';

interface Span {
  /** Index in the original text. */
  readonly start: number;
}

export interface DiceToken extends Span {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number;
  readonly keep: 'highest' | 'lowest' | undefined;
  readonly kept: number;
}

export type Token =
  | DiceToken
  | (Span & { readonly kind: 'number'; readonly value: number })
  | (Span & { readonly kind: Operator | '(' | ')' });

/** Where the notation stops: at the end of the text, or at something else. */
export interface End extends Span {
  readonly kind: 'end';
}

// Dice or a number that run on into letters are the start of a word: `d4rk`, `2nd`, `khopesh`.
const DICE = /(\d+)?\s*d\s*(\d+|%)(?:\s*k\s*([hl])(?:\s*(\d+))?)?(?![\p{L}\d])/uy;
const NUMBER = /\d+(?![\p{L}\d])/uy;
/** `**bold**` begins a label; its stars do not multiply. */
const BOLD = /\*\*.+\*\*/y;
const SYMBOLS = ['+', '-', '*', '/', '(', ')'] as const;

const LOOKALIKES: Readonly<Record<string, string>> = {
  '\u2010': '-',
  '\u2011': '-',
  '−': '-',
  '–': '-',
  '—': '-',
  '×': '*',
  '÷': '/',
};
const FULL_WIDTH_OFFSET = 0xfee0;

/** Plain lower-case ASCII for whatever phones type instead. Every character keeps its index. */
export function simplify(text: string): string {
  return text.replace(/[A-Z\u2010\u2011−–—×÷！-～]/g, (character) => {
    const code = character.charCodeAt(0);
    const ascii = code >= 0xff01 ? String.fromCharCode(code - FULL_WIDTH_OFFSET) : character;
    return LOOKALIKES[character] ?? ascii.toLowerCase();
  });
}

/** Reads tokens from simplified text for as long as it looks like notation. */
export function tokenize(text: string): { tokens: Token[]; end: End } {
  const tokens: Token[] = [];
  let start = 0;
  for (;;) {
    while (/\s/.test(text.charAt(start))) start += 1;
    const found = tokenAt(text, start);
    if (!found) return { tokens, end: { kind: 'end', start } };
    tokens.push(found.token);
    start += found.length;
  }
}

function tokenAt(text: string, start: number): { token: Token; length: number } | undefined {
  BOLD.lastIndex = start;
  if (BOLD.test(text)) return undefined;

  const symbol = SYMBOLS.find((candidate) => candidate === text[start]);
  if (symbol) return { token: { kind: symbol, start }, length: 1 };

  DICE.lastIndex = start;
  const dice = DICE.exec(text);
  if (dice) {
    const [whole, count = '1', sides, keep, kept = '1'] = dice;
    const token: DiceToken = {
      kind: 'dice',
      start,
      count: Number(count),
      sides: sides === '%' ? 100 : Number(sides),
      keep: keep === undefined ? undefined : keep === 'h' ? 'highest' : 'lowest',
      kept: Number(kept),
    };
    return { token, length: whole.length };
  }

  NUMBER.lastIndex = start;
  const digits = NUMBER.exec(text)?.[0];
  if (digits === undefined) return undefined;
  return { token: { kind: 'number', start, value: Number(digits) }, length: digits.length };
}
