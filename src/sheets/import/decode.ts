import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../../common/limits.js';
import { refuse } from '../../common/refusal.js';

const PASTE_INSTEAD = 'Copy the stat block out of it and paste that instead.';
const WORKBOOK = 'That is a workbook. Save the sheet as CSV, or copy its cells and paste them.';

/** Tried in order, on the first bytes read as Latin-1. */
const FOREIGN_FILES: readonly (readonly [RegExp, string])[] = [
  [/^\s*%PDF-/, `That is a PDF. ${PASTE_INSTEAD}`],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\p{Cc}{4}|II\*\p{Cc}|MM\p{Cc}\*|\p{Cc}{3}.ftyp(?:hei|avif|mif))/su,
    'That is a picture, and text in pictures cannot be read. Type or paste the stat block instead.',
  ],
  [/^PK\p{Cc}{2}.*(?:xl\/|opendocument\.spreadsheet|Index\/)/su, WORKBOOK],
  [
    /^(?:PK\p{Cc}{2}.*(?:word\/|opendocument\.text)|\{\\rtf)/su,
    `That is a word processor’s document. ${PASTE_INSTEAD}`,
  ],
  [
    /^(?:PK\p{Cc}{2}.*\[Content_Types\]|\xd0\xcf\p{Cc}\xe0)/su,
    'That is a workbook or an Office document. Save it as CSV or plain text, or paste from it.',
  ],
  [
    /^(?:PK(?![\t\n\r])\p{Cc}{2}|\p{Cc}\x8b|Rar!(?![\t\n\r])\p{Cc}|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|.{257}ustar\p{Cc})/su,
    'That is an archive. Unpack it and import the text, CSV or JSON file inside.',
  ],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html)/i, `That is a web page or XML. ${PASTE_INSTEAD}`],
];

const SAMPLE = 4096;

/** The text of a paste or a file. Refuses what is too large, or is not text. */
export function decode(source: Uint8Array | string): string {
  if (Buffer.byteLength(source) > LIMITS.importBytes) {
    refuse(`An import can be at most ${LIMITS.importBytes / 2 ** 20} MiB. Import it in parts.`);
  }
  const opening = Buffer.from(source.slice(0, SAMPLE)).toString('latin1');
  const foreign = FOREIGN_FILES.find(([signature]) => signature.test(opening));
  if (foreign) refuse(foreign[1]);

  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (looksBinary(text.slice(0, SAMPLE))) {
    refuse('That file is not text. Save it as plain text or CSV, or paste the stat block.');
  }
  return text.replace(/^\ufeff/, '');
}

function decodeBytes(bytes: Uint8Array): string {
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, which loses ’ and –.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0xef && second === 0xbb) return 'utf-8';
  // Without a mark, UTF-16 shows in the zero half of each Latin letter.
  const sample = bytes.subarray(0, SAMPLE);
  const zeroEvery = (parity: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 4;
  if (zeroEvery(1)) return 'utf-16le';
  if (zeroEvery(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A stray control character is forgiven: PDF viewers and old editors leave them behind. */
function looksBinary(sample: string): boolean {
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + sample.length / 50;
}
