/** Nearly every name, and much the quickest to tell. */
const TIDY_ASCII = /^[!-~]+(?: [!-~]+)*$/;

/** One line of storable text: no control or direction-changing characters, and single spaces. */
export function tidy(text: string): string {
  if (TIDY_ASCII.test(text)) return text;
  return text
    .toWellFormed()
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** Shortens text to at most `length` UTF-16 units, ending in an ellipsis, without halving an emoji. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `right-hind-leg` → `right hind leg`. */
export function spaced(id: string): string {
  return id.replaceAll('-', ' ');
}

/** `count(2, 'round')` → `2 rounds`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

const ALL_OF = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const ONE_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** `a, b and c` */
export const allOf = (items: readonly string[]): string => ALL_OF.format(items);

/** `a, b or c` */
export const oneOf = (items: readonly string[]): string => ONE_OF.format(items);

/** Joins the parts that are present: `a · b`. */
export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
