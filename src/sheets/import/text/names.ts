/** Telling the name of a skill, a weapon or a character from the words around it. */
import { ENDS_A_NAME } from './attributes.js';
import { pattern, type Cursor } from './cursor.js';
import { OPENS_A_FIGURE } from './figures.js';

const WORD = pattern`(?:comp|lt|hvy|med|lg|sm|mr|mrs|dr|st|prof|\p{L})\.(?=_?\p{L})
  | (?:[12]-?h(?:anded)?\b | \.\d{2,3} | \d{1,2}(?:mm|-?gauge|g)\b)
  | ["“'‘]? \p{L} (?:[\p{L}\p{M}'’"”/&]|-(?=\p{L})){0,80}`;
/** `(Hill Tongue)` or `(2H)`, but no figures. */
const ASIDE = pattern`[(\[] (?:[^()\[\]\d]|[12]h\b|x\d){1,60} [)\]]`;
const JOINT = pattern`(?:_?[:&/]|_[-–—])? _?`;
const MOST_WORDS = 12;

export function readName(cursor: Cursor): string | undefined {
  const start = cursor.at;
  if (!cursor.take(WORD)) return undefined;
  const readWord = (): object | undefined => {
    cursor.take(JOINT);
    if (cursor.sees(ENDS_A_NAME) || cursor.sees(OPENS_A_FIGURE)) return undefined;
    return cursor.take(WORD) ?? cursor.take(ASIDE);
  };
  for (let words = 1; words < MOST_WORDS; words += 1) if (!cursor.attempt(readWord)) break;
  return cursor.since(start);
}

const SENTENCE =
  /(?:^| )(?:he|she|it|they|we|you|there|is|are|am|was|were|has|have|had|can|will|may|if|when|each|per|his|her|their|that)(?: |$)|^(?:an?|i|or|plus|but) /i;

/** `There is a 30% chance of rain` holds no skill. */
export function readsAsSentence(words: string): boolean {
  const outsideBrackets = words.replace(/\([^()]{0,60}\)/g, '').trim();
  return SENTENCE.test(outsideBrackets) || outsideBrackets.split(' ').length > 7;
}

/** The name that a title begins with: `Garrik` of `Garrik, bandit chief`. */
export function nameInTitle(title: string): string {
  const [name = ''] = title.split(/[,;:]| [-–—|] | \(/);
  return name.replace(/[ .–—-]{1,9}$/, '');
}

const LONGEST_TITLE = 160;

export function couldBeTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE) return false;
  const name = nameInTitle(text);
  return /^[^\p{L}\d]{0,4}\p{L}/u.test(name) && !/[%=]|\dd\d/i.test(name) && !readsAsSentence(name);
}
