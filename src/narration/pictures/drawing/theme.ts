/** Pictures are laid out for a small phone, so a size here is the size that a player sees. */
export const WIDTH = 360;
export const MARGIN = 10;
export const RIGHT = WIDTH - MARGIN;

/** Our own names for the fonts, so that a system font of the same family is never chosen. */
export const FONTS = { regular: 'Onethrow Regular', bold: 'Onethrow Bold' } as const;

/** Colours that appear side by side differ in lightness as well as in hue. */
export const COLOURS = {
  ground: '#171a23',
  card: '#272c3a',
  rule: '#414859',
  muted: '#aab2c5',
  ink: '#f6f4ee',
  silver: '#d3dae8',
  steel: '#8499bd',
  sky: '#8fbcff',
  azure: '#4f86dd',
  blue: '#41669e',
  teal: '#5cc4b8',
  gold: '#ffdc73',
  amber: '#f5b94f',
  rose: '#ff9d9d',
  scarlet: '#e5484d',
  red: '#b92d33',
  blood: '#6b2a18',
} as const;
