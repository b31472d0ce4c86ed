import type { Operator } from './expression.js';

interface Span {
  /** Indices in the original text. */
  readonly start: number;
  readonly stop: number;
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
const DICE = /(?:(\d+)\s*)?d\s*(\d+|%)(?:\s*k\s*([hl])(?:\s*(\d+))?)?(?![\p{L}\d])/uy;
const NUMBER = /\d+(?![\p{L}\d])/uy;
/** `**bold**` begins a label; its stars do not multiply. */
const BOLD = /\*\*.+\*\*/y;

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
  if (!/[^ -@a-~]/.test(text)) return text;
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
  while (start < text.length) {
    const token = symbolAt(text, start) ?? diceAt(text, start) ?? numberAt(text, start);
    if (token) tokens.push(token);
    else if (!/\s/.test(text.charAt(start))) break;
    start = token ? token.stop : start + 1;
  }
  return { tokens, end: { kind: 'end', start, stop: start } };
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

function symbolAt(text: string, start: number): Token | undefined {
  const kind = text.charAt(start);
  if (kind === '*' && matchAt(BOLD, text, start)) return undefined;
  const isSymbol =
    kind === '+' || kind === '-' || kind === '*' || kind === '/' || kind === '(' || kind === ')';
  return isSymbol ? { kind, start, stop: start + 1 } : undefined;
}

function diceAt(text: string, start: number): DiceToken | undefined {
  const match = matchAt(DICE, text, start);
  if (!match) return undefined;
  const { 1: count, 2: sides, 3: keep, 4: kept } = match;
  return {
    kind: 'dice',
    start,
    stop: DICE.lastIndex,
    count: count ? Number(count) : 1,
    sides: sides === '%' ? 100 : Number(sides),
    keep: keep === undefined ? undefined : keep === 'h' ? 'highest' : 'lowest',
    kept: kept ? Number(kept) : 1,
  };
}

function numberAt(text: string, start: number): Token | undefined {
  const digits = matchAt(NUMBER, text, start)?.[0];
  return digits
    ? { kind: 'number', start, stop: NUMBER.lastIndex, value: Number(digits) }
    : undefined;
}
