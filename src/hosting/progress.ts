import { count } from '../common/text.js';

const EVERY_MS = 1000;

/** Reports a copy: a line as each table begins, and then at most one a second. */
export function copyProgress(print: (line: string) => void): (table: string, rows: number) => void {
  let last = { table: '', at: 0 };
  return (table, rows) => {
    const at = performance.now();
    if (table === last.table && at - last.at < EVERY_MS) return;
    last = { table, at };
    print(`Copying ${table}: ${count(rows, 'row')} so far`);
  };
}

export function copySummary(rowsByTable: Readonly<Record<string, number>>): string {
  const lines = Object.entries(rowsByTable).map(
    ([table, rows]) => `  ${table}: ${count(rows, 'row')}`,
  );
  return ['Copied and checked:', ...lines].join('\n');
}
