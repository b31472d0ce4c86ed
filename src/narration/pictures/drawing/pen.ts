import type { Path2D, SKRSContext2D } from '@napi-rs/canvas';
import { COLOURS, FONTS } from './theme.js';

export type Point = readonly [x: number, y: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
  readonly dash?: readonly number[];
}

export interface Lettering {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Text wider than this is set smaller. */
  readonly within?: number;
}

/** A code point that Unicode will never assign, so every font draws it as its missing glyph. */
const NO_CHARACTER = '\uffff';

/** The few strokes that pictures are made of. No call depends on the state left by another. */
export class Pen {
  readonly #context: SKRSContext2D;
  readonly #Path: typeof Path2D;

  constructor(context: SKRSContext2D, Path: typeof Path2D) {
    this.#context = context;
    this.#Path = Path;
    context.lineJoin = 'round';
  }

  /** Paints with the origin moved, and perhaps the axes scaled. */
  at(origin: Point, paint: () => void, scale: Point = [1, 1]): void {
    this.#context.save();
    this.#context.translate(...origin);
    this.#context.scale(...scale);
    paint();
    this.#context.restore();
  }

  /** Paints only what falls inside an SVG path. */
  inside(outline: string, paint: () => void): void {
    this.#context.save();
    this.#context.clip(new this.#Path(outline));
    paint();
    this.#context.restore();
  }

  /** Draws an SVG path. */
  shape(outline: string, ink: Ink): void {
    this.#draw(new this.#Path(outline), ink);
  }

  line(points: readonly Point[], ink: Ink): void {
    this.shape(`M${points.join(' ')}`, ink);
  }

  box({ x, y, width, height }: Box, ink: Ink, radius = 0): void {
    const path = new this.#Path();
    path.roundRect(x, y, width, height, radius);
    this.#draw(path, ink);
  }

  disc([x, y]: Point, radius: number, ink: Ink): void {
    this.box({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, ink, radius);
  }

  /** Writes one line, with its capitals and digits centred on the point's height. */
  text(text: string, [x, y]: Point, lettering: Lettering): void {
    const { colour = COLOURS.ink, align = 'left', within } = lettering;
    const shrink = within ? Math.min(1, within / this.widthOf(text, lettering)) : 1;
    const size = lettering.size * shrink;
    this.#setFont({ ...lettering, size });
    this.#context.fillStyle = colour;
    this.#context.textAlign = align;
    this.#context.fillText(text, x, y + 0.365 * size);
  }

  widthOf(text: string, lettering: Lettering): number {
    this.#setFont(lettering);
    return this.#context.measureText(text).width;
  }

  /** The canvas cannot be asked what a font covers, but the missing glyph has telltale measures. */
  canWrite(character: string, lettering: Lettering): boolean {
    this.#setFont({ ...lettering, size: 100 });
    const glyph = this.#context.measureText(character);
    const missing = this.#context.measureText(NO_CHARACTER);
    const measures = ['width', 'actualBoundingBoxAscent', 'actualBoundingBoxDescent'] as const;
    return measures.some((measure) => glyph[measure] !== missing[measure]);
  }

  #setFont({ size, bold }: Lettering): void {
    this.#context.font = `${size}px "${bold ? FONTS.bold : FONTS.regular}"`;
  }

  /** The fill goes over the stroke, so a shape made of overlapping pieces has one outline. */
  #draw(path: Path2D, { fill, stroke, weight = 1, dash = [] }: Ink): void {
    const context = this.#context;
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = fill ? 2 * weight : weight;
      context.setLineDash([...dash]);
      context.stroke(path);
    }
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
  }
}
