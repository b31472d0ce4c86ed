import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { plain, type Attachment, type Card, type Message } from '../dispatch/reply.js';

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** Field names longer than this get a line of their own. */
const NAME_COLUMN = 10;

/** A message as lines of text. Its files are written to a temporary folder, and their paths given. */
export async function printMessage(
  message: Message,
  onlyFor: string | undefined,
  paint: Paint,
): Promise<string> {
  const { text, cards = [], menus = [], buttons = [], files = [] } = message;
  const labels = buttons.filter(({ disabled }) => !disabled).map(({ label }) => `[${label}]`);
  const rows = [
    ...(onlyFor ? [paint('yellow', `(private: only ${onlyFor} sees this)`)] : []),
    ...(text ? [plain(text)] : []),
    ...cards.flatMap((card, index) => [...(index > 0 ? [''] : []), ...cardRows(card, paint)]),
    ...(await Promise.all(files.map(async (file) => paint('dim', `File: ${await save(file)}`)))),
    ...menus.map(({ placeholder, options }) =>
      paint('cyan', `<${placeholder}> ${options.map(({ label }) => label).join(' | ')}`),
    ),
    ...(labels.length > 0 ? [paint('cyan', labels.join(' '))] : []),
  ];
  return rows.join('\n').replace(/^/gm, paint('dim', '│ '));
}

function cardRows(
  { author, title, description, fields = [], footer }: Card,
  paint: Paint,
): string[] {
  const indent = ' '.repeat(NAME_COLUMN);
  return [
    ...(author ? [paint('dim', author)] : []),
    paint('bold', title),
    ...(description ? [plain(description)] : []),
    ...fields.map(({ name, value }) => {
      const gap = name.length < NAME_COLUMN ? indent.slice(name.length) : `\n${indent}`;
      return paint('bold', name) + gap + plain(value).replaceAll('\n', `\n${indent}`);
    }),
    ...(footer ? [paint('dim', footer)] : []),
  ];
}

async function save({ name, content }: Attachment): Promise<string> {
  const path = join(await mkdtemp(join(tmpdir(), 'onethrow-')), name);
  await writeFile(path, await content());
  return path;
}
