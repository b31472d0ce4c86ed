import { isDeepStrictEqual } from 'node:util';
import { blankSheet, sheetSchema } from '../../sheet.js';
import { fallBackOn } from '../naming.js';
import {
  unreadLine,
  type ImportedCharacter,
  type SheetImport,
  type UnreadLine,
} from '../result.js';
import type { Fact, FactOf } from '../text/facts.js';
import type { Work } from '../work.js';
import { isBodyAssumed } from './body.js';
import { draftsOf, hasVitals, type Draft } from './drafts.js';
import { Ledger } from './ledger.js';
import { percentileSheet } from './percentile.js';
import { isRapidfire, rapidfireSheet } from './rapidfire.js';
import { nameFrom } from './title.js';

const CAPTION = 'It was taken as a title. To name the character, add a row with Name and the name.';

/** Turns facts into sheets, and accounts for every fact that is on none of them. */
export function* buildSheets(facts: readonly Fact[], fallbackName: string): Work<SheetImport> {
  const characters: ImportedCharacter[] = [];
  const faults = new Map<Fact, string | undefined>();
  const used = new Set<Fact>();

  for (const draft of yield* draftsOf(facts)) {
    yield;
    const ledger = new Ledger(draft.facts);
    const title = titleOf(draft);
    if (draft.title && !title) faults.set(draft.title, CAPTION);
    const character = characterOf(ledger, title, fallbackName);
    for (const [fact, reason] of ledger.faults) faults.set(fact, reason);
    if (!character) continue;
    characters.push(character);
    for (const fact of title ? [title, ...draft.facts] : draft.facts) used.add(fact);
  }

  const unread: UnreadLine[] = [];
  for (const fact of facts) {
    yield;
    if (used.has(fact) && !faults.has(fact)) continue;
    const reason = fact.kind === 'unread' ? fact.reason : faults.get(fact);
    unread.push(unreadLine(fact.line, fact.text, reason));
  }
  // A table with a character in each column was read out of order.
  return { characters, unread: unread.sort((a, b) => a.line - b.line) };
}

/** The caption over a spreadsheet's list of skills is as likely `Sheet 1` as anyone's name. */
function titleOf(draft: Draft): FactOf<'title'> | undefined {
  return draft.title?.style === 'caption' && !hasVitals(draft) ? undefined : draft.title;
}

/** Nothing if none of the facts could be used. */
function characterOf(
  ledger: Ledger,
  title: FactOf<'title'> | undefined,
  fallbackName: string,
): ImportedCharacter | undefined {
  const fallback = fallBackOn(fallbackName);
  const given = title && nameFrom(title, ledger);
  if (!given) ledger.note(fallback.note);
  const name = given || fallback.name;

  const sheet = isRapidfire(ledger) ? rapidfireSheet(name, ledger) : percentileSheet(name, ledger);
  const accepted = ledger.all('attribute').some((fact) => !ledger.faults.has(fact));
  if (!accepted && isDeepStrictEqual(sheet, blankSheet(name, sheet.system))) return undefined;

  return {
    sheet: sheetSchema.parse(sheet),
    notes: ledger.notes,
    bodyAssumed: sheet.system === 'percentile' && isBodyAssumed(sheet, ledger),
  };
}
