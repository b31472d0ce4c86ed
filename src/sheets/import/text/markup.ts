import { tidy } from '../../../common/text.js';

const FORUM_TAG =
  /\[\/?(?:[biu*]|code|quote|size|color|font|center|list|spoiler)(?:=[^\]]{0,40})?\]|<\/?(?:[biup]|em|strong|br) ?\/?>/gi;
/** `STR-16` and `Climb-45%`, but not the minus of a figure that can have one. */
const DASH_FOR_COLON = /(?<=\p{L}\)?)(?<!body|mind|spirit|lead|damage|bonus|db)--?(?=\d)/giu;
/** `A.P. 4` and `7 s.r.`, but not the initials of a name. */
const DOTTED = /\b(?:h\.p|a\.p|d\.b|s\.r)\b(?:\.?(?=[ :=]{0,3}[+-]?\d)|(?<=\d ?.{3}))/gi;
/** Left in by Discord's coloured code blocks. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,12}m/gu;
const BULLET =
  /^(?:> ?){0,5}(?:#{1,6} ?(?=\D)|[-+•◦▪‣·–—] |•|\d{1,2}[.)] (?=\p{L}))?(?:\[[ x]\] )?/u;

/** The words and figures alone, without Markdown, forum tags, bullets or leaders. */
export function plain(text: string): string {
  const unmarked = tidy(text.replace(COLOUR_CODE, ''))
    .replaceAll('&nbsp;', ' ')
    .replaceAll('&amp;', '&')
    .replace(FORUM_TAG, '')
    .replace(/\*(?!\d)|(?<![\d)])\*|`/g, '')
    .replace(/_+|\.{2,}|…|(?: \.){2,}|[-=~─═]{3,}/g, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–—‑](?=\d)|(?<=\d)[−–‑]/g, '-')
    .replace(DOTTED, (letters) => letters.replaceAll('.', ''))
    .replace(DASH_FOR_COLON, ' ');
  return tidy(tidy(unmarked).replace(BULLET, ''));
}

/** A Markdown heading, or a line that is all bold. */
export function isHeading(text: string): boolean {
  return /^(?:#{1,6} ?\D|\*\*[^*]+\*\*$|\[b\][^[]+\[\/b\]$)/i.test(text.trim());
}

/** A ruled line, a table's underline, a code fence, or Excel's hint at the separator. */
export function isDecoration(text: string): boolean {
  return /^(?:[-–—=_*~+|:\s>\u2500-\u257f]*|```\w*|sep=.)$/i.test(text.trim());
}
