import { LIMITS } from '../../../common/limits.js';
import { asName } from '../naming.js';
import type { Title } from '../text/facts.js';
import { nameInTitle, partCount } from '../text/titles.js';
import type { Ledger } from './ledger.js';

/** `GARRIK THE LAME, bandit chief` → `Garrik the Lame`. A stated name is kept whole. */
export function nameFrom({ name, style }: Title, ledger: Ledger): string {
  const { count, rest: title } =
    style === 'stated' ? { count: undefined, rest: name } : partCount(name);
  if (count) ledger.note(`One sheet stands for all ${count}.`);
  const printed = style === 'stated' ? title : nameInTitle(title);
  const rest = title.slice(printed.length).replace(/^[ ,;:.|–—-]+|:$/g, '');
  if (rest) ledger.note(`“${rest}” was left out of the name.`);
  if (printed.length > LIMITS.nameLength) {
    ledger.note(`The name was cut to ${LIMITS.nameLength} characters.`);
  }
  const shouts = style !== 'stated' && /\p{Lu}{4}/u.test(printed) && !/\p{Ll}/u.test(printed);
  return asName(shouts ? titleCase(printed) : printed);
}

function titleCase(capitals: string): string {
  return capitals
    .toLowerCase()
    .replace(/(?<![\p{L}\p{M}'’])\p{L}/gu, (initial) => initial.toUpperCase())
    .replace(/(?<= )(?:The|Of|And)(?= )/g, (word) => word.toLowerCase())
    .replace(/(?<= )[IVX][ivx]+$/, (numeral) => numeral.toUpperCase());
}
