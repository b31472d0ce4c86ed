/** What text says, before anything is decided about whose it is or what it comes to. */
import type {
  BodyName,
  Characteristic,
  LocationId,
  RapidfireStat,
  WeaponRange,
  WeaponType,
} from '../../../rules/index.js';

export type Attribute =
  Characteristic | RapidfireStat | 'hitPoints' | 'health' | 'armour' | 'defence';

/** What a label such as `Skills:` says of the text after it. */
export type Section = 'skills' | 'weapons' | 'armour' | 'unkept' | 'other';

/** The figures printed after a skill's or a weapon's name. */
export interface Figures {
  value?: number;
  /** The 9 of `70+9`: a category's modifier, which some editions print apart. */
  modifier?: number;
  damage?: string;
  /** Rapidfire's damage, or any that is only a number. */
  lead?: number;
  strikeRank?: number;
  parry?: number;
  /** A weapon's hit points, or a shield's rating. */
  points?: number;
  /** Points printed after a weapon, with nothing to say that they are not its wielder's. */
  loosePoints?: number;
  type?: WeaponType;
  range?: WeaponRange;
  stat?: RapidfireStat;
  usesSkill?: string;
}

export interface Entry {
  readonly kind: 'entry';
  readonly name: string;
  readonly figures: Figures;
  readonly section?: Section | undefined;
  /** Only a plain number, with no % sign or column to say that it is a skill. */
  readonly bare?: boolean | undefined;
}

export interface Title {
  readonly kind: 'title';
  readonly name: string;
  /** `stated` follows `Name:`; `caption` stands alone in a spreadsheet's row. */
  readonly style: 'stated' | 'heading' | 'plain' | 'caption';
  readonly afterGap?: boolean;
}

export interface LocationRow {
  readonly kind: 'location';
  readonly ids: readonly LocationId[];
  readonly d20?: { readonly from: number; readonly to: number } | undefined;
  readonly armour?: number | undefined;
  readonly hitPoints?: number | undefined;
  /** It has a second roll, for missiles. */
  readonly missileRoll?: boolean;
  /** A piece of armour, whose `ids` are all that it might cover on any body. */
  readonly isPiece?: boolean;
}

export type Statement =
  | Title
  | Entry
  | LocationRow
  | {
      readonly kind: 'attribute';
      readonly which: Attribute;
      readonly value: number;
      readonly note?: string | undefined;
    }
  | { readonly kind: 'bonus'; readonly notation: string }
  | { readonly kind: 'body'; readonly body: BodyName }
  | { readonly kind: 'unread'; readonly reason?: string | undefined };

/** A statement with the words that made it. */
export type Phrase = Statement & { readonly text: string };

export type Fact = Phrase & { readonly line: number };
export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

export function hasWeaponFigures({ figures }: Entry): boolean {
  return Object.keys(figures).some((figure) => figure !== 'value' && figure !== 'modifier');
}

export const NOT_KEPT = 'A sheet has no place for this.';

export function unread(text: string, reason?: string): Phrase {
  return { kind: 'unread', text, reason };
}
