/** Telling the name of a skill or a weapon from the words around it. */
import { isWeaponName } from '../../weapon-names.js';
import { ENDS_A_NAME } from './attributes.js';
import { pattern, type Cursor } from './cursor.js';
import { OPENS_A_FIGURE } from './figures.js';

const WORD = pattern`(?:comp|lt|hvy|med|lg|sm|mr|mrs|dr|st|prof|\p{L})\.(?=_?\p{L})
  | (?:[12]-?h(?:anded)?\b | \.\d{2,3} | \d{1,2}(?:mm|-?gauge|g)\b)
  | ["“'‘]? \p{L} (?:[\p{L}\p{M}'’"”/&]|-(?=\p{L})){0,80}`;
/** `(Hill Tongue)` or `(2H)`, but no figures. */
const ASIDE = pattern`[(\[] (?:[^()\[\]\d]|[12]h\b|x\d){1,60} [)\]]`;
/** The `(thrown` of `Spear (thrown, 1d8)`, whose bracket holds figures too. */
const ASIDE_BEFORE_FIGURES = pattern`_?\( (?<aside>[^()\d]{1,60}?) [,;]_ (?=(?:lead|damage|dmg)?_?[+-]?_?d?\d)`;
/** The 2 of `Language 2: 40%`. After a weapon it would be a strike rank. */
const NUMBERING = pattern`_? #?\d{1,4} (?=:?_\d{1,3}_?%)`;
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
  if (!isWeaponName(cursor.since(start))) cursor.take(NUMBERING);
  const name = cursor.since(start);
  const aside = cursor.take(ASIDE_BEFORE_FIGURES)?.aside;
  return aside ? `${name} (${aside})` : name;
}

const SENTENCE =
  /(?:^| )(?:he|she|it|they|we|you|there|is|are|am|was|were|has|have|had|can|will|may|if|when|each|per|that)(?: |$)| (?:his|her|their) |^(?:an?|i|or|plus|but) /i;

/** `There is a 30% chance of rain` holds no skill. */
export function readsAsSentence(words: string): boolean {
  const outsideBrackets = words.replace(/\([^()]{0,60}\)/g, '').trim();
  return SENTENCE.test(outsideBrackets) || outsideBrackets.split(' ').length > 7;
}
