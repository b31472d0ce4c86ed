import { clip, tidy } from '../../common/text.js';
import type { Sheet } from '../sheet.js';

export interface SheetImport {
  readonly characters: ImportedCharacter[];
  /** Every line or part of a line that was not understood, or was out of range, in order. */
  readonly unread: UnreadLine[];
}

export interface ImportedCharacter {
  readonly sheet: Sheet;
  /** Short plain sentences on everything that was inferred or altered. */
  readonly notes: string[];
  /** A percentile sheet whose text gave no body and no location table. */
  readonly bodyAssumed: boolean;
}

export interface UnreadLine {
  readonly line: number;
  readonly text: string;
  readonly reason?: string;
}

const LONGEST_QUOTE = 200;

export function unreadLine(line: number, text: string, reason?: string): UnreadLine {
  return { line, text: tidy(clip(text, LONGEST_QUOTE)), ...(reason && { reason }) };
}
