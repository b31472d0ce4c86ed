/** The lines that may name a character. */
import { readAttribute } from './attributes.js';
import { Cursor, matchWhole, pattern } from './cursor.js';
import type { Phrase, Title } from './facts.js';
import { readsAsSentence } from './names.js';

const STATED_NAME = pattern`(?:(?:character|npc)(?:_name)?|name) _?[:=]_? (?<name>[^;|]{1,160}?)
  (?=$|_?[;|]|[_,]+(?:\p{L}+:|str_\d))`;
const NUMBERED = pattern`\p{L}[\p{L}_'’.-]{0,50} _ (?:#|no\._?)? 1?\d`;
const LONGEST_TITLE = 160;

export function title(text: string): Phrase {
  return { kind: 'title', name: text, style: 'plain', text };
}

/** `Name: Garrik` */
export function readStatedName(cursor: Cursor): Title | undefined {
  const name = cursor.take(STATED_NAME)?.name;
  return name === undefined ? undefined : { kind: 'title', name, style: 'stated' };
}

/** `3 trollkin` and `trollkin x3` → `3`, `trollkin` */
export function partCount(text: string): { count: string | undefined; rest: string } {
  const counted = /^(\d{1,2}) ?[x×]? (?=\p{L})| [x×] ?(\d{1,2})\b/u;
  const [, before, after] = counted.exec(text) ?? [];
  return { count: before ?? after, rest: text.replace(counted, '') };
}

/** The name that a title begins with: `Garrik` of `Garrik, bandit chief`. */
export function nameInTitle(text: string): string {
  const [name = ''] = text.split(/[,;:]| [-–—|] | \(/);
  return name.replace(/[ .–—-]{1,9}$/, '');
}

export function couldBeTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE) return false;
  const name = nameInTitle(text);
  return (
    /^[^\p{L}\d]{0,4}\p{L}/u.test(name) && !/[%=]|\d[d/]\d/i.test(name) && !readsAsSentence(name)
  );
}

/** `Bandit 2`, which anywhere but above a stat block would be a skill. */
export function isNumberedTitle(text: string): boolean {
  return matchWhole(NUMBERED, text) !== undefined && !readAttribute(new Cursor(text));
}
