import { tidy } from '../../../common/text.js';
import type { Lettering, Pen } from './pen.js';

/**
 * Users' text as it can be drawn: an ellipsis stands for each run of characters that the font
 * lacks, and for whatever passes the width. Nothing, if no letter or digit can be drawn.
 */
export function fit(
  pen: Pen,
  text: string,
  width: number,
  lettering: Lettering,
): string | undefined {
  // Accents can be piled high enough to deface the lines above; real words need two at most.
  const plain = tidy(text).replace(/(\p{M}{2})\p{M}+/gu, '$1');
  const drawable = plain
    .replace(/[^ -~]/gu, (character) => (pen.canWrite(character, lettering) ? character : '…'))
    .replace(/…[…\s]*…/g, '…');
  if (!/[\p{L}\p{N}]/u.test(drawable)) return undefined;
  if (pen.widthOf(drawable, lettering) <= width) return drawable;

  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(drawable)) {
    if (pen.widthOf(`${kept}${segment}…`, lettering) > width) break;
    kept += segment;
  }
  return `${kept.replace(/[…\s]+$/, '')}…`;
}
