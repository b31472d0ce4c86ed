/**
 * A case-blind pattern that matches only at a cursor. White space in the source is for layout, as
 * in other languages' verbose patterns, and `_` is a space.
 */
export function pattern(source: TemplateStringsArray, ...parts: readonly string[]): RegExp {
  const verbose = String.raw(source, ...parts.map((part) => `(?:${part.replaceAll(' ', '_')})`));
  return new RegExp(verbose.replace(/\s+/g, '').replaceAll('_', ' '), 'iuy');
}

export const WORD_END = String.raw`(?![\p{L}\p{M}])`;
/** A whole number that is not the start of dice, a fraction or `2H`. */
export const NUMBER = String.raw`\d{1,6}(?!\d|d\d|[.]\d|h\b)`;
/** What may stand between a label and its value. A dash against a digit is that digit's sign. */
export const IS = String.raw`\.? ?(?:[:=] ?|[-–—] )?`;
export const DIE = String.raw`\d{0,4}d\d{1,4}(?!\d)`;

export type Groups = Partial<Record<string, string>>;

/** A place in one line of text. */
export class Cursor {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  sees(wanted: RegExp): boolean {
    wanted.lastIndex = this.at;
    return wanted.test(this.text);
  }

  /** Moves past a match and gives its named groups. */
  take(wanted: RegExp): Groups | undefined {
    wanted.lastIndex = this.at;
    const match = wanted.exec(this.text);
    if (!match) return undefined;
    this.at = wanted.lastIndex;
    return match.groups ?? {};
  }

  /** Takes the first of these that matches. */
  takeAny(choices: readonly RegExp[]): Groups | undefined {
    const wanted = choices.find((each) => this.sees(each));
    return wanted && this.take(wanted);
  }

  /** Runs a reader, and goes back if it finds nothing. */
  attempt<Found>(read: () => Found | undefined): Found | undefined {
    const start = this.at;
    const found = read();
    if (found === undefined) this.at = start;
    return found;
  }

  since(start: number): string {
    return this.text.slice(start, this.at).trim();
  }
}

export function matchWhole(wanted: RegExp, text: string): Groups | undefined {
  const cursor = new Cursor(text);
  const groups = cursor.take(wanted);
  return cursor.done ? groups : undefined;
}

/** The first key whose pattern matches the whole of the text. */
export function lookUp<Key extends string>(
  spellings: Readonly<Record<Key, string>>,
): (text: string) => Key | undefined {
  const keys = Object.keys(spellings) as Key[];
  const patterns = keys.map((key) => new RegExp(`^(?:${spellings[key]})$`, 'iu'));
  return (text) => keys[patterns.findIndex((each) => each.test(text))];
}
