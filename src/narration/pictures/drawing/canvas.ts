import { createRequire } from 'node:module';
import { Pen } from './pen.js';
import { COLOURS, FONTS, WIDTH } from './theme.js';

/** Pixels to a unit of layout: sharp on a phone, and still quick to encode. */
const DENSITY = 2;

/** Flat colours gain nothing from PNG's row filters, and trying them takes most of the time. */
const QUICK_PNG = { filters: 0x08, compressionLevel: 3 };

const FONT_FILES = [
  [FONTS.regular, 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'],
  [FONTS.bold, 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'],
] as const;

type Library = typeof import('@napi-rs/canvas');

/** Loaded by the first picture, so that a bot which draws none pays nothing for it. */
let library: Promise<Library> | undefined;

async function load(): Promise<Library> {
  const loaded = await import('@napi-rs/canvas');
  const require = createRequire(import.meta.url);
  for (const [family, file] of FONT_FILES) {
    const registered = loaded.GlobalFonts.registerFromPath(require.resolve(file), family);
    if (!registered) throw new Error(`Could not load the font ${file}`);
  }
  return loaded;
}

/** Paints a PNG on an opaque ground, which looks the same in Discord's light and dark themes. */
export async function render(height: number, paint: (pen: Pen) => void): Promise<Buffer> {
  const { createCanvas, Path2D } = await (library ??= load());
  const canvas = createCanvas(WIDTH * DENSITY, height * DENSITY);
  const context = canvas.getContext('2d');
  context.scale(DENSITY, DENSITY);

  const pen = new Pen(context, Path2D);
  pen.box({ x: 0, y: 0, width: WIDTH, height }, { fill: COLOURS.ground });
  paint(pen);
  return canvas.encode('png', QUICK_PNG);
}
