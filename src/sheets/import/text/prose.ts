/** Reads running text, in which figures come in any order and several to a line. */
import { isWeaponName } from '../armoury.js';
import type { Work } from '../work.js';
import { OPENS_A_BLOCK, readAttribute, readDescribedArmour } from './attributes.js';
import { Cursor, matchWhole, pattern } from './cursor.js';
import {
  NOT_KEPT,
  unread,
  type Entry,
  type Phrase,
  type Section,
  type Statement,
} from './facts.js';
import { readBareValue, readFigures } from './figures.js';
import { readLocation } from './locations.js';
import { couldBeTitle, readName, readsAsSentence } from './names.js';
import { readLabel } from './sections.js';

const PUNCTUATION = pattern`(?:[_,;:|·•()\[\]/&–—]|\.(?!\d)|-(?!\d)|and_)+`;
const ANYTHING = pattern`[^_,;]+`;
const STATED_NAME = pattern`(?:(?:character|npc)(?:_name)?|name) _?[:=]_? (?<name>[^;|]{1,160}?)
  (?=$|_?[;|]|[_,]+(?:\p{L}+:|str_\d))`;
const VALUE_THEN_NAME = pattern`(?<value>\d{1,3}) _?% [_:-]{1,3} (?<name>\p{L}[^\d,;.]{0,80}) (?=[,;.]|$)`;
const NUMBERED_TITLE = pattern`\p{L}[\p{L}_'’.-]{0,50}_(?:#|no\._?)?1?\d`;

/** One is used for a whole text, since a label or a weapon carries over to the next line. */
export class ProseReader {
  #section: Section | undefined;
  /** The label had a line to itself, or the last line broke off in mid-list. */
  #sectionRunsOn = false;
  #awaitsContent = false;
  #weapon: Entry | undefined;

  reset(): void {
    this.#section = undefined;
    this.#weapon = undefined;
  }

  endSection(): void {
    this.#section = undefined;
  }

  /** A heading still covers the paragraph below it. */
  endParagraph(): void {
    if (!this.#awaitsContent) this.reset();
  }

  /** `next` is the line after, which tells a name such as `Bandit 2` from a skill. */
  *read(text: string, next = ''): Work<Phrase[]> {
    const opensBlock = new Cursor(next).sees(OPENS_A_BLOCK);
    if (!this.#sectionRunsOn || (opensBlock && this.#section !== 'unkept'))
      this.#section = undefined;
    if (opensBlock && isNumberedTitle(text)) return [title(text)];

    const within = this.#section;
    const phrases = yield* this.#scan(new Cursor(text));
    this.#awaitsContent = isOnlyLabel(text);
    this.#sectionRunsOn =
      this.#awaitsContent ||
      /[,;]$/.test(text) ||
      this.#section === 'skills' ||
      this.#section === within;

    if (phrases.some(({ kind }) => kind !== 'unread')) return phrases;
    if (phrases.length === 0) return [];
    const namesNext = opensBlock && this.#section === within && !/[\d.]/.test(text);
    if (this.#section === 'unkept') {
      return [namesNext && couldBeTitle(text) ? title(text) : unread(text, NOT_KEPT)];
    }
    const isLabelled =
      this.#section !== within || (phrases[0]?.kind === 'unread' && phrases[0].reason);
    const isSentence = !opensBlock && /[.!?]$|: /.test(text);
    if (!isLabelled && !isSentence && couldBeTitle(text)) return [title(text)];
    return phrases.length === 1 ? phrases : [unread(text)];
  }

  *#scan(cursor: Cursor): Work<Phrase[]> {
    const phrases: Phrase[] = [];
    let unreadFrom = 0;
    let lone: 'armour' | 'hitPoints' | undefined;

    for (cursor.take(PUNCTUATION); !cursor.done; cursor.take(PUNCTUATION)) {
      yield;
      const start = cursor.at;
      const last = phrases.at(-1);
      const found = this.#readOne(cursor, lone, phrases);
      if (!found) continue;
      if (found.kind === 'attribute') {
        lone = found.which === 'armour' || found.which === 'hitPoints' ? found.which : undefined;
        if (
          phrases.length === 1 &&
          last?.kind === 'unread' &&
          !last.reason &&
          couldBeTitle(last.text)
        ) {
          phrases[0] = title(last.text);
        }
      }
      // Neighbouring words that were not understood are quoted as one stretch.
      if (found.kind === 'unread' && last?.kind === 'unread' && last.reason === found.reason) {
        phrases[phrases.length - 1] = { ...last, text: cursor.since(unreadFrom) };
      } else {
        unreadFrom = start;
        phrases.push({ ...found, text: cursor.since(start) });
      }
    }
    return phrases;
  }

  /** Always moves the cursor on. Gives nothing for a label, or for more of an earlier weapon. */
  #readOne(
    cursor: Cursor,
    lone: 'armour' | 'hitPoints' | undefined,
    before: readonly Phrase[],
  ): Statement | undefined {
    const stated = cursor.take(STATED_NAME)?.name;
    if (stated) return { kind: 'title', name: stated, style: 'stated' };

    const inUnkept = this.#section === 'unkept';
    const whole =
      inUnkept && cursor.at > 0
        ? undefined
        : (readLocation(cursor, this.#section === 'armour' ? 'armour' : lone) ??
          readAttribute(cursor));
    if (whole) {
      if (inUnkept) this.#section = undefined;
      if (whole.kind !== 'unread') this.#weapon = undefined;
      return whole;
    }

    const armour = cursor.sees(ARMOUR_BY_LOCATION) ? undefined : readDescribedArmour(cursor);
    if (armour) return armour;

    const label = readLabel(cursor) ?? (cursor.take(ARMOUR_BY_LOCATION) && { section: 'armour' });
    if (label) {
      this.#section = label.section;
      this.#weapon = undefined;
      const isDropped = label.section === 'unkept' || ('aside' in label && label.aside);
      return isDropped ? { kind: 'unread', reason: NOT_KEPT } : undefined;
    }
    if (inUnkept) {
      cursor.take(ANYTHING);
      return { kind: 'unread', reason: NOT_KEPT };
    }
    if (this.#continueWeapon(cursor)) return undefined;
    return this.#readEntry(cursor, before.at(-1));
  }

  #continueWeapon(cursor: Cursor): boolean {
    if (!this.#weapon || cursor.sees(VALUE_THEN_NAME)) return false;
    const more = readFigures(cursor, this.#weapon.figures, true);
    Object.assign(this.#weapon.figures, more);
    return Object.keys(more).length > 0;
  }

  #readEntry(cursor: Cursor, last: Phrase | undefined): Statement {
    const section = this.#section;
    const reversed = last?.kind === 'unread' ? undefined : cursor.take(VALUE_THEN_NAME);
    if (reversed?.name && !/^chance/i.test(reversed.name)) {
      return {
        kind: 'entry',
        name: reversed.name.trim(),
        figures: { value: Number(reversed.value) },
        section,
      };
    }
    if (reversed) return { kind: 'unread' };

    const name = readName(cursor);
    if (name === undefined) cursor.take(ANYTHING);
    if (name === undefined || readsAsSentence(name)) return { kind: 'unread' };

    const namesWeapon = isWeaponName(name);
    let figures = readFigures(cursor, {}, namesWeapon);
    const value = figures.value === undefined ? readBareValue(cursor) : undefined;
    if (value !== undefined) {
      figures = { ...figures, value };
      Object.assign(figures, readFigures(cursor, figures, namesWeapon));
    }
    const given = Object.keys(figures);
    if (given.length === 0 && !(namesWeapon && section === 'weapons')) return { kind: 'unread' };

    const bare = value !== undefined && given.length === 1 && section !== 'skills' && !namesWeapon;
    const entry: Entry = { kind: 'entry', name, figures, section, bare };
    this.#weapon = namesWeapon || given.some((key) => key !== 'value') ? entry : undefined;
    return entry;
  }
}

const ARMOUR_BY_LOCATION = pattern`armou?r :?_ (?=(?:head|chest|abdomen|arms?|legs?|right|left)\b)`;

function isOnlyLabel(text: string): boolean {
  const cursor = new Cursor(text);
  return readLabel(cursor) !== undefined && cursor.done;
}

function isNumberedTitle(text: string): boolean {
  return matchWhole(NUMBERED_TITLE, text) !== undefined && !readAttribute(new Cursor(text));
}

function title(text: string): Phrase {
  return { kind: 'title', name: text, style: 'plain', text };
}
