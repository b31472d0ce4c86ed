/** Reads running text, in which figures come in any order and several to a line. */
import { isWeaponName } from '../../weapon-names.js';
import type { Work } from '../work.js';
import { readArmourPiece, readDescribedArmour, skipMaterial } from './armour.js';
import { OPENS_A_BLOCK, readAttribute } from './attributes.js';
import { Cursor, pattern } from './cursor.js';
import {
  extendWeapon,
  lacksPoints,
  readEntry,
  readReversedEntry,
  takeLoosePoints,
} from './entries.js';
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
import { couldBeTitle, isNumberedTitle, partCount, readStatedName, title } from './titles.js';

const PUNCTUATION = pattern`(?:[_,;:|·•()\[\]/&–—]|\.(?!\d)|-(?!\d)|and_)+`;
const ANYTHING = pattern`[^_,;]+`;
/** The figures in `runs away if below 4 HP` are not the character's own. */
const CONDITION = pattern`(?:[\p{L}'’]{1,20}_){0,8}? (?:if|when|while|unless|until|below|under) _ [^.;,()]{1,200}`;
/** Read from the left, `40 Climb 50 Listen` would give Climb the wrong number. */
const NUMBERS_FIRST = pattern`\d{1,3} _\p{L}[^\d,;.]{0,60} (?:\d{1,3} _\p{L}[^\d,;.]{0,60}){1,20} (?=[,;.]|$)`;
/** No armour is this thick, and few skills are this poor. */
const BEYOND_ARMOUR = 15;
const POINTS_ONLY = 'Give armour as points, as in “Armour 3, head 5”.';

/** One reads a whole text, since a label or a weapon carries over to the next line. */
export class ProseReader {
  #section: Section | undefined;
  #sectionRunsOn = false;
  /** The last line was only a label or a name, which covers the paragraph below it too. */
  #awaitsMore = false;
  #weapon: Entry | undefined;
  /** The last line held only more figures of that weapon, so this one may too. */
  #weaponRunsOn = false;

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
    this.#weaponRunsOn = phrases.length === 0;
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
    const isTitle = mayName && !labelled && couldBeTitle(opensBlock ? partCount(text).rest : text);
    return [isTitle ? title(text) : unread(text, reason)];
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
        phrases.splice(-1, 1, unread(quote(cursor, lastStart), last.reason));
        continue;
      }
      // `Ferry guard: STR 12` has its name on the line of its figures.
      const leadsLine = phrases.length === 1 && last?.kind === 'unread' && !last.reason;
      if (leadsLine && found.kind === 'attribute' && couldBeTitle(partCount(last.text).rest)) {
        phrases[0] = title(last.text);
      }
      const text = found.kind === 'unread' ? quote(cursor, start) : cursor.since(start);
      phrases.push({ ...found, text });
      lastStart = start;
    }
    return withLeadingName(phrases);
  }

  /** Always moves the cursor on. Gives nothing for a label, or for more of an earlier weapon. */
  #readOne(cursor: Cursor, last: Phrase | undefined, figuresBelow: boolean): Statement | undefined {
    const start = cursor.at;
    const skipping = this.#section === 'unkept';
    if (this.#isInArmour(last) && skipMaterial(cursor)) return undefined;
    const followsWeapon = last ? last.kind === 'entry' : this.#weaponRunsOn;
    const rival =
      followsWeapon && this.#weapon && lacksPoints(this.#weapon) ? this.#weapon : undefined;
    if (rival && takeLoosePoints(cursor, rival)) return undefined;
    // In a list of spells `Strength 2` is one more, unless it opens a line.
    const own =
      readStatedName(cursor) ?? (skipping && start > 0 ? undefined : this.#readOwn(cursor, last));
    if (own) {
      if (own.kind !== 'unread') this.#enter(skipping ? undefined : this.#section);
      if (own.kind === 'location' && own.isPiece) this.#enter('armour');
      if (rival && own.kind === 'attribute' && own.which === 'hitPoints') {
        return {
          ...own,
          note: `The hit points after ${rival.name} were taken as the character’s.`,
        };
      }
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
    const reached = cursor.at;
    cursor.at = start;
    if (!cursor.take(CONDITION)) cursor.at = reached;
    if (cursor.at === start) cursor.takeAny([NUMBERS_FIRST, ANYTHING]);
    return {
      kind: 'unread',
      reason: skipping ? NOT_KEPT : this.#isInArmour(last) ? POINTS_ONLY : undefined,
    };
  }

  #isInArmour(last: Phrase | undefined): boolean {
    return this.#section === 'armour' || (last?.kind === 'attribute' && last.which === 'armour');
  }

  /** A figure of the character's own, as opposed to a skill's or a weapon's. */
  #readOwn(cursor: Cursor, last: Phrase | undefined): Statement | undefined {
    // In `Armour 2, head 4` the 4 is armour too.
    const followsArmour = this.#isInArmour(last);
    if (followsArmour) this.#section ??= 'armour';
    return (
      readArmourPiece(cursor, followsArmour) ??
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
    if (this.#section === 'armour' && mayBeArmour(entry)) return undefined;
    const isWeapon =
      entry.section === 'weapons' || isWeaponName(entry.name) || hasWeaponFigures(entry);
    this.#weapon = isWeapon ? entry : undefined;
    if (this.#section === 'armour') this.endSection();
    return entry;
  }
}

/** `Bandit 3: Axe 30%, HP 9` is a character, though a weapon comes before its own figures. */
function withLeadingName(phrases: Phrase[]): Phrase[] {
  const [first, ...rest] = phrases;
  const hasHitPoints = rest.some((each) => each.kind === 'attribute' && each.which === 'hitPoints');
  if (!first || !hasHitPoints) return phrases;
  if (first.kind === 'entry') {
    const [, owner = '', name = ''] = /^([^:]+): (.+)$/.exec(first.name) ?? [];
    const isOwned = isWeaponName(name) && couldBeTitle(owner);
    return isOwned ? [title(owner), { ...first, name }, ...rest] : phrases;
  }
  const isLabel = first.kind === 'unread' && !first.reason && first.text.endsWith(':');
  return isLabel && couldBeTitle(first.text) ? [title(first.text), ...rest] : phrases;
}

/** `Half Plate (1D8-1)` has dice and `cuirass (5)` a number, but neither has a chance. */
function mayBeArmour({ name, figures: { value }, bare }: Entry): boolean {
  return !isWeaponName(name) && (value === undefined || (bare === true && value < BEYOND_ARMOUR));
}

const REST_OF_BRACKET = /^[^()]{0,3}\)/;

/** The text since `start`, with no bracket left half open. */
function quote(cursor: Cursor, start: number): string {
  const text = cursor.since(start).replace(/^([^()]{1,200})\)/, '$1');
  const isOpen = /\([^()]{1,200}$/.test(text.slice(-200));
  const [closing = ''] = REST_OF_BRACKET.exec(cursor.text.slice(cursor.at)) ?? [];
  return isOpen ? text + closing : text;
}
