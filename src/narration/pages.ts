import { clip } from '../common/text.js';
import type { Field } from '../dispatch/reply.js';

export interface Section {
  readonly name: string;
  readonly lines: readonly string[];
}

// Half of Discord's limits, which leaves room to escape every character. It is also about as much
// as a phone shows at once.
const FIELD_LENGTH = 500;
const PAGE_LENGTH = 2000;
const PAGE_LINES = 40;
const PAGE_FIELDS = 20;

/** Flows sections into fields, and fields into pages. There is always at least one page. */
export function paginate(sections: readonly Section[]): Field[][] {
  const pages: Field[][] = [];
  let page: Field[] = [];
  let [length, lineCount] = [0, 0];
  for (const { name, lines } of sections) {
    for (const [index, chunk] of chunked(lines).entries()) {
      const value = chunk.join('\n');
      const fits =
        length + name.length + value.length <= PAGE_LENGTH &&
        lineCount + chunk.length <= PAGE_LINES &&
        page.length < PAGE_FIELDS;
      if (!fits && page.length > 0) {
        pages.push(page);
        [page, length, lineCount] = [[], 0, 0];
      }
      page.push({ name: index === 0 ? name : `${name}, continued`, value });
      length += name.length + value.length;
      lineCount += chunk.length;
    }
  }
  return [...pages, page];
}

function chunked(lines: readonly string[]): string[][] {
  const chunks: string[][] = [];
  for (const line of lines.map((each) => clip(each, FIELD_LENGTH))) {
    const last = chunks.at(-1);
    const fits =
      last && last.length < PAGE_LINES / 2 && [...last, line].join('\n').length <= FIELD_LENGTH;
    if (fits) last.push(line);
    else chunks.push([line]);
  }
  return chunks;
}

export interface Paged<Content> {
  readonly content: Content;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
}

/** One page, or the last if the list has shrunk since its button was posted. */
export function pageOf(
  sections: readonly Section[],
  wanted: number,
): Paged<Field[]> & { footer?: string } {
  const all = paginate(sections);
  const page = Math.max(0, Math.min(wanted, all.length - 1));
  const footer = all.length > 1 ? `Page ${page + 1} of ${all.length}` : undefined;
  return { content: all[page] ?? [], page, pages: all.length, footer };
}

/** As many lines as fit in `length` characters, then a line for the rest. */
export function firstLines(
  lines: readonly string[],
  length: number,
  rest: (count: number) => string,
): string {
  let used = 0;
  const shown = lines.filter((line) => (used += line.length + 1) <= length);
  const hidden = lines.length - shown.length;
  return [...shown, ...(hidden > 0 ? [rest(hidden)] : [])].join('\n');
}
