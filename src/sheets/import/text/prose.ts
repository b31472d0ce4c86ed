/** Reads running text, in which figures come in any order and several to a line. */
import { isWeaponName } from '../../weapon-names.js';
import type { Work } from '../work.js';
import { OPENS_A_BLOCK, readAttribute, readDescribedArmour } from './attributes.js';
import { Cursor, pattern } from './cursor.js';
import { extendWeapon, readEntry, readReversedEntry } from './entries.js';
import {
  NOT_KEPT,
  hasWeaponFigures,
  unread,
  type Entry,
  type Phrase,
  type Section,
  type Statement,
} from './facts.js';
import { OPENS_A_FIGURE } from './figures.js';
import { readLocation } from './locations.js';
import { isOnlyLabel, readLabel } from './sections.js';
import { couldBeTitle, isNumberedTitle, readStatedName, title } from './titles.js';

const PUNCTUATION = pattern`(?:[_,;:|·•()\[\]/&–—]|\.(?!\d)|-(?!\d)|and_)+`;
const ANYTHING = pattern`[^_,;]+`;
const POINTS_ONLY = 'Armour is kept as points alone, for the whole body or by location.';

/** One reads a whole text, since a label or a weapon carries over to the next line. */
export class ProseReader {
  #section: Section | undefined;
  #sectionRunsOn = false;
  /** The last line was only a label or a name, which covers the paragraph below it too. */
  #awaitsMore = false;
  #weapon: Entry | undefined;

  endSection(): void {
    this.#section = undefined;
  }

  endParagraph(): void {
    if (!this.#awaitsMore) this.#enter(undefined);
  }

  /** `next` is the line after, which tells a name such as `Bandit 2` from a skill. */
  *read(text: string, next = ''): Work<Phrase[]> {
    const opensBlock = new Cursor(next).sees(OPENS_A_BLOCK);
    if (!this.#sectionRunsOn || (opensBlock && this.#section !== 'unkept')) this.endSection();
    if (opensBlock && isNumberedTitle(text)) return [title(text)];

    const above = this.#section;
    const phrases = yield* this.#scan(new Cursor(text), new Cursor(next).sees(OPENS_A_FIGURE));
    const labelled = this.#section !== above;
    this.#awaitsMore = isOnlyLabel(text) || this.#weapon?.name === text;
    this.#sectionRunsOn =
      !labelled || this.#awaitsMore || this.#section === 'skills' || /[,;]$/.test(text);

    const faults = phrases.filter((phrase) => phrase.kind === 'unread');
    if (faults.length === 0 || faults.length < phrases.length) return phrases;

    const [reason] = faults.flatMap((fault) => fault.reason ?? []);
    // Above a stat block almost anything is its title. Elsewhere a sentence is not.
    const mayName = opensBlock
      ? !faults[0]?.reason || !/[\d.]/.test(text)
      : !reason && !/[.!?]$|: /.test(text);
    return [mayName && !labelled && couldBeTitle(text) ? title(text) : unread(text, reason)];
  }

  #enter(section: Section | undefined): void {
    this.#section = section;
    this.#weapon = undefined;
  }

  *#scan(cursor: Cursor, figuresBelow: boolean): Work<Phrase[]> {
    const phrases: Phrase[] = [];
    let lastStart = 0;
    for (cursor.take(PUNCTUATION); !cursor.done; cursor.take(PUNCTUATION)) {
      yield;
      const start = cursor.at;
      const last = phrases.at(-1);
      const found = this.#readOne(cursor, last, figuresBelow);
      if (!found) continue;

      if (last?.kind === 'unread' && found.kind === 'unread' && last.reason === found.reason) {
        phrases.splice(-1, 1, unread(cursor.since(lastStart), last.reason));
        continue;
      }
      // `Ferry guard: STR 12` has its name on the line of its figures.
      const leadsLine = phrases.length === 1 && last?.kind === 'unread' && !last.reason;
      if (leadsLine && found.kind === 'attribute' && couldBeTitle(last.text)) {
        phrases[0] = title(last.text);
      }
      phrases.push({ ...found, text: cursor.since(start) });
      lastStart = start;
    }
    return phrases;
  }

  /** Always moves the cursor on. Gives nothing for a label, or for more of an earlier weapon. */
  #readOne(cursor: Cursor, last: Phrase | undefined, figuresBelow: boolean): Statement | undefined {
    const start = cursor.at;
    const skipping = this.#section === 'unkept';
    // In a list of spells `Strength 2` is one more, unless it opens a line.
    const own =
      readStatedName(cursor) ?? (skipping && start > 0 ? undefined : this.#readOwn(cursor, last));
    if (own) {
      if (own.kind !== 'unread') this.#enter(skipping ? undefined : this.#section);
      return own;
    }

    const label = readLabel(cursor);
    if (label) {
      this.#enter(label.section);
      return label.isDropped ? { kind: 'unread', reason: NOT_KEPT } : undefined;
    }
    if (!skipping && this.#weapon && extendWeapon(cursor, this.#weapon)) return undefined;

    const entry = skipping ? undefined : this.#readEntry(cursor, last, figuresBelow);
    if (entry) return entry;
    if (cursor.at === start) cursor.take(ANYTHING);
    const describesArmour =
      this.#section === 'armour' || (last?.kind === 'attribute' && last.which === 'armour');
    return {
      kind: 'unread',
      reason: skipping ? NOT_KEPT : describesArmour ? POINTS_ONLY : undefined,
    };
  }

  /** A figure of the character's own, as opposed to a skill's or a weapon's. */
  #readOwn(cursor: Cursor, last: Phrase | undefined): Statement | undefined {
    // In `Armour 2, head 4` the 4 is armour too.
    const followsArmour =
      this.#section === 'armour' || (last?.kind === 'attribute' && last.which === 'armour');
    if (followsArmour) this.#section ??= 'armour';
    return (
      readLocation(cursor, followsArmour ? 'armour' : undefined) ??
      readAttribute(cursor) ??
      readDescribedArmour(cursor)
    );
  }

  #readEntry(cursor: Cursor, last: Phrase | undefined, figuresBelow: boolean): Entry | undefined {
    // The `poison` of `1d4 + poison` is part of the weapon before it.
    if (last?.text.endsWith('+')) return undefined;
    const reversed = last?.kind === 'unread' ? undefined : readReversedEntry(cursor, this.#section);
    const entry = reversed ?? readEntry(cursor, this.#section, figuresBelow);
    if (!entry) return undefined;
    const isWeapon =
      entry.section === 'weapons' || isWeaponName(entry.name) || hasWeaponFigures(entry);
    this.#weapon = isWeapon ? entry : undefined;
    if (this.#section === 'armour') this.endSection();
    return entry;
  }
}
