/** Draws the grid on the rules page: `npx tsx scripts/rules-picture.ts`. */
import { writeFile } from 'node:fs/promises';
import { gridPicture } from '../src/narration/pictures/index.js';

const file = new URL('../docs/images/d100-grid.png', import.meta.url);
await writeFile(file, await gridPicture(50, 'macy').draw());
