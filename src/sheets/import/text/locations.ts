/** A row of a hit location table: `Right Leg (01-04) 2/5`, `19-20 Head AP 4 HP 5`, `legs 2`. */
import { LOCATION_IDS, type LocationId } from '../../../rules/index.js';
import { ARMOUR, HIT_POINTS } from './attributes.js';
import { IS, NUMBER, WORD_END, lookUp, pattern, type Cursor, type Groups } from './cursor.js';
import type { LocationRow } from './facts.js';

const PARTS = {
  'hind-leg': '(?:hind|rear|back|h)[. -]{0,2}legs?',
  foreleg: '(?:fore|front|f)[. -]{0,2}legs?',
  hindquarters: 'hind[ -]?q(?:uarters?|trs?)?',
  forequarters: 'fore[ -]?q(?:uarters?|trs?)?',
  leg: 'legs?|l',
  arm: 'arms?|a',
  wing: 'wings?',
  tail: 'tail',
  abdomen: 'abdomen|abdom|abd?|belly',
  chest: 'chest|ch',
  body: 'body',
  head: 'head|hd',
};
const partCalled = lookUp(PARTS);

const FACE = String.raw`(?:20|1\d|0?[1-9])(?!\d)`;
const D20 = `${FACE}(?: ?[-–] ?${FACE})?`;
const ROLL_FIRST = pattern`\(? (?<d20>${D20}) \)? [_:.]{1,2}`;
const NAME = pattern`(?:(?<side>right|left|rt|lt|r|l) [._-]{0,2})?
  (?<part>${Object.values(PARTS).join('|')}) ${WORD_END} \.?`;
/** The second roll, where there is one, is for missiles. */
const ROLL = pattern`[_:,]{0,2} [(\[]? (?<d20>${D20}) (?<missile>[_/]${D20})? [)\]]?
  (?= [_:,]{1,2} \(? (?:[\d–—-]|${ARMOUR}|${HIT_POINTS}) )`;
const BOTH = pattern`${IS} \(? (?:(?<armour>${NUMBER})|[-–—]) _?/_? (?<hitPoints>${NUMBER}) \)?`;
const labelled = (label: string): readonly RegExp[] => [
  pattern`[_:,/(]{1,3} ${label} ${IS} (?<value>${NUMBER}) \)?`,
  pattern`[_:,/(]{1,3} (?<value>${NUMBER}) _? ${label} ${WORD_END} \)?`,
];
const ITS_ARMOUR = labelled(ARMOUR);
const ITS_HIT_POINTS = labelled(HIT_POINTS);
const ONE_NUMBER = pattern`${IS} \(? (?<value>${NUMBER}) (?!_?%) (?:_?(?:points?|pts?)\b)? \)?`;

type Points = Pick<LocationRow, 'armour' | 'hitPoints'>;

/** `lone` is what a single number means here, if anything says. */
export function readLocation(cursor: Cursor, lone?: keyof Points): LocationRow | undefined {
  return cursor.attempt(() => {
    const before = cursor.take(ROLL_FIRST);
    const name = cursor.take(NAME);
    // `RA` is an arm, but `A` alone is an attack.
    if (!name || (name.part?.length === 1 && !name.side)) return undefined;
    const roll = before ?? (lone && !cursor.sees(ROLL) ? undefined : rollAfterName(cursor));
    const points = readPoints(cursor, lone);
    const missileRoll = roll?.missile !== undefined;
    return (
      points && { kind: 'location', ids: idsOf(name), d20: d20Of(roll), missileRoll, ...points }
    );
  });
}

/** In `Head 4 AP`, the 4 is no roll. */
const NOT_A_ROLL = pattern`[_:]{1,2} [1-9] _? (?:${ARMOUR}|${HIT_POINTS}) (?!${IS}\d{1,3}(?!\d|_?(?:hp|ap)\b(?!_?\d)))`;

function rollAfterName(cursor: Cursor): Groups | undefined {
  return cursor.sees(NOT_A_ROLL) ? undefined : cursor.take(ROLL);
}

function readPoints(cursor: Cursor, lone?: keyof Points): Points | undefined {
  const both = cursor.take(BOTH);
  if (both) return { armour: Number(both.armour ?? 0), hitPoints: Number(both.hitPoints) };

  const first = (patterns: readonly RegExp[]): number | undefined => {
    const found = cursor.takeAny(patterns);
    return found && Number(found.value);
  };
  const armour = first(ITS_ARMOUR);
  const hitPoints = first(ITS_HIT_POINTS);
  if (hitPoints !== undefined) return { armour: armour ?? first(ITS_ARMOUR), hitPoints };
  if (armour !== undefined) return { armour };

  const one = lone && cursor.take(ONE_NUMBER);
  return one && { [lone]: Number(one.value) };
}

/** A limb with no side means both. */
function idsOf({ side, part = '' }: Groups): LocationId[] {
  const sides = side ? [/^r/i.test(side) ? 'right' : 'left'] : ['right', 'left'];
  const name = partCalled(part);
  return LOCATION_IDS.filter((id) => id === name || sides.some((each) => id === `${each}-${name}`));
}

function d20Of(roll: Groups | undefined): LocationRow['d20'] {
  const [from, to] = roll?.d20?.split(/[-–]/).map(Number) ?? [];
  return from === undefined ? undefined : { from, to: to ?? from };
}
