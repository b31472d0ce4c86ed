// Whatever looks meant to change the roll must be refused, since as a label it would be ignored.
// Everything here takes simplified text.

/** A comment sign, a mention or a custom emoji: a label, whatever follows. */
const MARKED = /^(?:#|<(?:[@#]|a?:))/;
const WORDY = /[\p{L}\p{Extended_Pictographic}]/u;
/** Exploding dice, comparisons, powers, decimals. */
const FOREIGN_SYMBOL = /^[!=<>^%.,)]/;
const LEADING_SYMBOLS = /^[^\p{L}\p{N}]+/u;

const STRAY_NOTATION = [
  // A number, but not `2nd` or `2-handed`.
  /^\p{N}[\p{N}.,]*(?![\p{L}\p{N}.,]|-\p{L}{2})/u,
  // Dice, but not `d4rk`.
  /^(?:\d+d\s*[\d%]|d\s*[\d%]+(?:k[hl]|(?![\d%]|\p{L}{2})))/u,
  // Other bots' ways to keep, drop, reroll and explode.
  /^(?:(?:k|kh|kl|dh|dl|r|ro|rr|e)\s*[<>=]?\d|d[hl]$)/,
  // Multiplying or repeating with a letter.
  /^(?:x[\s(]*d?\d|\d+x\b)/,
];

/** Whether the text behind an expression is words, rather than more notation. */
export function isLabel(rest: string): boolean {
  if (MARKED.test(rest)) return true;
  if (FOREIGN_SYMBOL.test(rest) || !WORDY.test(rest)) return false;
  const words = rest.replace(LEADING_SYMBOLS, '');
  return !STRAY_NOTATION.some((pattern) => pattern.test(words));
}

/** Where a label goes on to add dice, as in `slashing + 2d6 fire`; otherwise -1. */
export function indexOfAddedDice(label: string): number {
  return label.search(/[+-][\s(]*\d*d[\d%]/);
}
