/**
 * How long an import takes as it grows, and the longest that it keeps the event loop waiting.
 *
 *     npx tsx bench/import.ts
 */
import { LIMITS } from '../src/common/limits.js';
import { Refusal } from '../src/common/refusal.js';
import { exportCsv, exportJson } from '../src/sheets/export/index.js';
import { readSheets } from '../src/sheets/import/index.js';
import { blankPercentile, type Sheet } from '../src/sheets/sheet.js';

const SIZES = [1 / 8, 1 / 4, 1 / 2, 1].map((part) => part * LIMITS.importBytes);

type Shape = (bytes: number) => string;

/** As many numbered pieces as fit. */
function pieces(piece: (index: number) => string, head = ''): Shape {
  return (bytes) => {
    const parts = [head];
    for (let length = head.length; ;) {
      const next = piece(parts.length);
      length += Buffer.byteLength(next);
      if (length > bytes) return parts.join('');
      parts.push(next);
    }
  };
}

const repeated = (unit: string, head = ''): Shape => pieces(() => unit, head);
/** Lines just short enough to be read rather than refused. */
const longLines = (unit: string, head = ''): Shape =>
  repeated(`${unit.repeat(24_000 / unit.length)}\n`, head);

const letters = (index: number): string =>
  String(index).replace(/\d/g, (digit) => 'aeiouklmnr'.charAt(Number(digit)));
const SKILLS = Array.from({ length: LIMITS.skillsPerCharacter }, (_, index) => ({
  name: `Lore of the Western Marches ${letters(index)}`,
  value: 5 + (index % 90),
}));
const scholar = (index: number): Sheet => ({ ...blankPercentile(`Sage ${index}`), skills: SKILLS });
const skillList = (between: string): string =>
  SKILLS.map(({ name, value }) => `${name}${between}${value}%`).join('\n');

const SHAPES: Record<string, Shape> = {
  'stat blocks': pieces(
    (index) =>
      `Sage ${letters(index)}\nSTR 14 CON 9 SIZ 13 DEX 11\nDagger (1D4+2+1D4) 40% SR 9\n${skillList(' ')}\n\n`,
  ),
  spreadsheet: pieces((index) => `Name,Sage ${index}\nSkill,Value\n${skillList(',')}\n`),
  'exported CSV': pieces((index) => exportCsv(scholar(index)).slice(1)),
  'exported JSON': (bytes) => {
    const length = Math.floor(bytes / exportJson([scholar(100)]).length);
    return exportJson(Array.from({ length }, (_, index) => scholar(index)));
  },
  'one huge line': repeated('Climb 45%, '),
  'only digits': repeated('7'),
  'only brackets': repeated('('),
  'lines of digits': longLines('7'),
  'lines of brackets': longLines('([', 'x'),
  'lines of letters': longLines('a'),
  'lines of words': longLines('a '),
  'lines of spaces': repeated(`a${' '.repeat(24_000)}b\n`),
  'lines of figures': longLines('a 1,'),
  'lines of dice': longLines('1d6+'),
  'lines of cells': longLines('1,', 'Skill,Value\n'),
  'lines of quotes': longLines('"a",', 'Skill,Value\n'),
  'long cells': pieces((index) => `${letters(index)}${'(a '.repeat(8000)},45\n`, 'Weapon,%\n'),
  'long characters': repeated(`Name: Hydra\n${'Head 19-20 1/4\n'.repeat(1900)}`),
  'empty lines': repeated('\n'),
  'empty rows': repeated(',\n', 'Skill,Value\nClimb,45\n'),
  'tiny rows': repeated('a\n'),
  'quoted rows': repeated('"A skill of some kind","4"\n', 'Skill,Value\n'),
  'unclosed quotes': repeated('"A skill of some kind,45\n', 'Skill,Value\n'),
  prose: repeated('It was a long way to the ford, and the rain did not stop.\n', 'Climb 45%\n'),
  'deep JSON': repeated('['),
  'wide JSON': pieces((index) => `"k${index}":0,`, '{'),
  'long JSON names': (bytes) =>
    exportJson(Array.from({ length: 4 }, () => blankPercentile('é '.repeat(bytes / 13)))),
  'JSON escapes': repeated('\\"', '{"format":"'),
};

async function measure(
  bytes: Uint8Array,
): Promise<{ took: number; stall: number; outcome: string }> {
  const start = performance.now();
  let lastTurn = start;
  let stall = 0;
  const turn = (): void => {
    stall = Math.max(stall, performance.now() - lastTurn);
    lastTurn = performance.now();
  };
  const watch = setInterval(turn, 1);
  const outcome = await readSheets(bytes, 'Bench').then(
    ({ characters, unread }) => `${characters.length} read, ${unread.length} unread`,
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return error.message.slice(0, 40);
    },
  );
  clearInterval(watch);
  turn();
  return { took: performance.now() - start, stall, outcome };
}

const table: Record<string, Record<string, number | string>> = {};
for (const [name, shape] of Object.entries(SHAPES)) {
  const times: Record<string, number> = {};
  let longest = 0;
  let last = '';
  for (const size of SIZES) {
    const { took, stall, outcome } = await measure(Buffer.from(shape(size)));
    times[`${size / 1024} KiB`] = Math.round(took);
    longest = Math.max(longest, stall);
    last = outcome;
  }
  table[name] = { ...times, 'longest stall': Math.round(longest), 'at full size': last };
}
console.log('Times are in milliseconds.');
console.table(table);
