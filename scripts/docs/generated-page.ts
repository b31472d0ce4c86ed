/** For pages of the manual whose tables are written by a script, between marker comments. */
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

export type Row = readonly (string | number)[];

export function markdownTable([heading = [], ...rows]: readonly Row[]): string {
  return [heading, heading.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

export interface GeneratedPage {
  readonly path: string;
  /** The page's text, with every table made afresh. */
  readonly refresh: (text: string) => Promise<string>;
}

export function generatedPage(
  name: string,
  tables: Readonly<Record<string, string>>,
): GeneratedPage {
  const path = fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));
  async function refresh(page: string): Promise<string> {
    const filled = Object.entries(tables).reduce((text, [table, markdown]) => {
      const [open, close] = [`<!-- table: ${table} -->`, '<!-- end of table -->'];
      const marked = new RegExp(`${open}.*?${close}`, 's');
      if (!marked.test(text)) throw new Error(`${name} has no markers for “${table}”.`);
      return text.replace(marked, () => [open, markdown, close].join('\n\n'));
    }, page);
    return format(filled, { ...(await resolveConfig(path)), filepath: path });
  }
  return { path, refresh };
}

export async function rewrite({ path, refresh }: GeneratedPage): Promise<void> {
  await writeFile(path, await refresh(await readFile(path, 'utf8')));
}
