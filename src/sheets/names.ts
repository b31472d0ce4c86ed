import Fuse from 'fuse.js';
import { refuse } from '../common/refusal.js';
import { oneOf, tidy } from '../common/text.js';

export interface Named {
  readonly name: string;
}

const PLAIN_ASCII = /^[!-_a-~]+(?: [!-_a-~]+)*$/;
const UNDECOMPOSED: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
};
const MOST_NAMES_LISTED = 6;

/** What two spellings of one name share, whatever their case, accents or kind of apostrophe. */
export function nameKey(name: string): string {
  if (PLAIN_ASCII.test(name)) return name.toLowerCase();
  return tidy(name)
    .replace(/[’‘ʼ`´′]/g, "'")
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[øłđßæœı]/g, (letter) => UNDECOMPOSED[letter] ?? letter);
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function named<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

/** Adds an item, in the place of any that has its name. */
export function withNamed<Item extends Named>(items: readonly Item[], item: Item): Item[] {
  const old = named(items, item.name);
  return old ? items.map((each) => (each === old ? item : each)) : [...items, item];
}

/** The items whose name, or one of whose words, starts with the query. */
export function startingWith<Item extends Named>(items: readonly Item[], query: string): Item[] {
  const key = nameKey(query);
  return items.filter((item) => startsAWord(nameKey(item.name), key));
}

function startsAWord(name: string, start: string): boolean {
  for (let at = name.indexOf(start); at >= 0; at = name.indexOf(start, at + 1)) {
    if (at === 0 || /[^\p{L}\p{N}']/u.test(name.charAt(at - 1))) return true;
  }
  return false;
}

/** The items whose names look like a misspelling of the query, nearest first. */
export function nearest<Item extends Named>(items: readonly Item[], query: string): Item[] {
  const keys = items.map((item) => nameKey(item.name));
  return new Fuse(keys, { threshold: 0.45, ignoreLocation: true })
    .search(nameKey(query))
    .flatMap(({ refIndex }) => items[refIndex] ?? []);
}

/**
 * The item that a user means: the exact name, or else the only one that starts so. Anything less
 * certain is refused with the nearest names. `missing` says what was not found; `wayOut`, what to do.
 */
export function pickByName<Item extends Named>(
  items: readonly Item[],
  query: string,
  refusal: { readonly missing: string; readonly wayOut: string },
): Item {
  const exact = named(items, query);
  if (exact) return exact;

  const [first, ...others] = startingWith(items, query);
  if (first && others.length === 0) return first;
  if (first) refuse(`“${query}” could be ${listNames([first, ...others])}. Type more of the name.`);

  const near = nearest(items, query);
  const guess = near.length > 0 ? ` Did you mean ${listNames(near)}?` : '';
  return refuse(`${refusal.missing} “${query}”.${guess} ${refusal.wayOut}`);
}

function listNames(items: readonly Named[]): string {
  const names = items.slice(0, MOST_NAMES_LISTED).map(({ name }) => name);
  const unlisted = items.length - names.length;
  return oneOf(unlisted > 0 ? [...names, `${unlisted} more`] : names);
}

/** For autocomplete: the best matches first, and otherwise the order given. */
export function rankByName<Item extends Named>(items: readonly Item[], typed: string): Item[] {
  const key = nameKey(typed);
  if (key === '') return [...items];
  const exact = named(items, typed);
  const inside = items.filter((item) => nameKey(item.name).includes(key));
  const ranked = [
    ...new Set([...(exact ? [exact] : []), ...startingWith(inside, typed), ...inside]),
  ];
  return ranked.length > 0 ? ranked : nearest(items, typed);
}
