/** `npm run bench`, or `npm run bench -- throughput odds` for some of it. See docs/performance.md. */
import { cpus } from 'node:os';
import { MEASURES } from './measures.js';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown) {
  throw new Error(
    `There is no measure “${unknown}”. Choose from: ${Object.keys(MEASURES).join(', ')}`,
  );
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
  for await (const [measure, found, target, met] of MEASURES[name]()) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${measure.padEnd(36)}${found}  [${target}]`);
    if (!met) process.exitCode = 1;
  }
}
