import { clip } from '../../common/text.js';
import { render } from './drawing/canvas.js';
import type { Pen } from './drawing/pen.js';

export interface Picture {
  /** The file's name, such as `body.png`. */
  readonly name: string;
  /** The same facts in words. */
  readonly alt: string;
  readonly draw: () => Promise<Buffer>;
}

/** A band across a picture, painted as if it began at the top. */
export interface Panel {
  readonly height: number;
  readonly alt: string;
  readonly paint: (pen: Pen) => void;
}

/** Discord's limit on an attachment's description. */
const ALT_LENGTH = 1024;

/** Stacks panels from top to bottom. */
export function pictureOf(name: string, ...panels: readonly Panel[]): Picture {
  const height = panels.reduce((sum, panel) => sum + panel.height, 0);
  const paint = (pen: Pen): void => {
    let top = 0;
    for (const panel of panels) {
      pen.at([0, top], () => panel.paint(pen));
      top += panel.height;
    }
  };
  const alt = clip(panels.map((panel) => panel.alt).join(' '), ALT_LENGTH);
  return { name, alt, draw: () => render(height, paint) };
}
