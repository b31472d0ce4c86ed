import { LIMITS } from '../../../common/limits.js';
import { tidy } from '../../../common/text.js';
import { BOUNDS, refuseTooMuch } from '../limits.js';
import type { Line } from '../lines.js';
import type { Work } from '../work.js';
import { oneAfterAnother } from './tables/abreast.js';
import { headerOf, spacedHeaderOf, type Header } from './tables/columns.js';
import { unread, type Fact, type Phrase } from './facts.js';
import { passagesOf } from './passages.js';
import { ProseReader } from './prose.js';
import { withStyleWeapons } from './styles.js';
import { readRow } from './tables/row.js';

/** Everything that the lines say, in order. A line is a header, a row under one, or prose. */
export function* readFacts(lines: readonly Line[]): Work<Fact[]> {
  const passages = yield* oneAfterAnother(yield* passagesOf(lines));
  let prose = new ProseReader();
  const facts: Fact[] = [];
  let header: Header | undefined;

  for (const [index, passage] of passages.entries()) {
    yield;
    const { line, text, cells, style, afterGap } = passage;
    if (afterGap || style === 'heading') prose.endParagraph();
    const opened = cells ? headerOf(cells) : spacedHeaderOf(text);
    if (opened) {
      header = opened;
      prose = new ProseReader();
      continue;
    }

    const row = header && (yield* readRow(header, passage));
    // A spreadsheet's table outlasts an odd row. One set out with spaces has no other end.
    if (!row && !cells && style !== 'caption') header = undefined;
    const phrases = row ?? (yield* prose.read(text, passages[index + 1]?.text));
    for (const phrase of phrases.flatMap(withStyleWeapons)) {
      const isTitle = phrase.kind === 'title' && phrase.style === 'plain';
      facts.push({ ...withFitName(phrase), ...(isTitle && { style, afterGap }), line });
    }
    if (facts.length > BOUNDS.facts) refuseTooMuch(BOUNDS.facts, 'entry', 'entries');
  }
  return facts;
}

function withFitName(phrase: Phrase): Phrase {
  if (phrase.kind !== 'entry') return phrase;
  if (phrase.name.length <= LIMITS.nameLength) return { ...phrase, name: tidy(phrase.name) };
  return unread(phrase.text, `A name can have at most ${LIMITS.nameLength} characters.`);
}
