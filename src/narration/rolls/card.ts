import { dotted } from '../../common/text.js';
import type { RollCard } from '../../play/journal.js';
import type { Rolled } from '../../play/rolls/throws.js';

const AUTHOR_LENGTH = 256;

export const TYPED_IN = 'typed in, not rolled by the bot';
export const OVERRULED = 'The GM lets them act despite their state';

export interface RollCardParts {
  /** The skill, weapon or dice. */
  readonly what?: string | undefined;
  readonly title: string;
  readonly description: string;
  readonly colour: number;
  /** In order. Those without a value are left out. */
  readonly fields: Readonly<Record<string, string | false | undefined>>;
  readonly notes?: readonly (string | false | undefined)[];
}

/** The frame that every roll shares: who rolled what above, and small print below. */
export function rollCard({ who, label }: Rolled, parts: RollCardParts): RollCard {
  const { what, title, description, colour, fields, notes = [] } = parts;
  const heading = dotted(who, what, label);
  const labelFits = heading.length <= AUTHOR_LENGTH;
  return {
    author: labelFits ? heading : dotted(who, what),
    title,
    description,
    colour,
    fields: Object.entries(fields).flatMap(([name, value]) => (value ? { name, value } : [])),
    footer: dotted(!labelFits && label, ...notes) || undefined,
  };
}

export function tickNote(ticked: boolean, skill: string | undefined): string | false {
  return ticked && `${skill} is ticked for experience`;
}
