/** Armour in words: `Armour: hard leather (2)`, `1 pt skin`, `open helm (3)`, `4 on head`. */
import { LOCATION_IDS, isLimb, type LocationId } from '../../../rules/index.js';
import { ARMOUR, POINTS } from './attributes.js';
import { IS, NUMBER, WORD_END, lookUp, pattern, type Cursor } from './cursor.js';
import type { Statement } from './facts.js';

/** Only pieces that cover the same places in every edition: a cuirass or a hauberk does not. */
const PLACES = {
  head: 'head|helm(?:et)?|cap|coif|hood',
  chest: 'chest',
  abdomen: 'abdomen|belly',
  trunk: 'body|torso|trunk',
  arms: 'arms|vambraces|bracers',
  legs: 'legs|greaves',
  limbs: 'limbs',
};
const placeCalled = lookUp(PLACES);

const COVERS: Readonly<Record<keyof typeof PLACES, readonly LocationId[]>> = {
  head: ['head'],
  chest: ['chest'],
  abdomen: ['abdomen'],
  trunk: LOCATION_IDS.filter((id) => id !== 'head' && !isLimb(id)),
  arms: LOCATION_IDS.filter((id) => id.endsWith('arm')),
  legs: LOCATION_IDS.filter((id) => id.endsWith('leg')),
  limbs: LOCATION_IDS.filter((id) => /(?:arm|leg)$/.test(id)),
};

const PLACE = `(?:${Object.values(PLACES).join('|')})${WORD_END}`;
const PLACE_LIST = `${PLACE}(?:(?: and | ?[&/] ?)${PLACE}){0,4}`;
const STUFF =
  'soft|hard|heavy|light|thick|tough|studded|boiled|padded|quilted|scaly|bronze|iron|ring|chain|' +
  'skin|hide|fur|scales?|shell|chitin|feathers|leathers?|linen|padding|robes|plate|mail';
const MATERIAL = `(?:${STUFF})(?: ?(?:${STUFF})){0,2}${WORD_END}`;
const PARTIAL = 'cuirass|breastplate|hauberk|byrnie|shirt|skirt|vest';
const WORDS = String.raw`\p{L}[\p{L} '-]{0,40}?`;
const CLAUSE_END = String.raw`(?= ?[,;.]|$)`;
const UNIT = `${POINTS}\\.?| ?ap\\b`;
/** A bare number must end its clause, and the 12 of `Chest (12) 5/6` is a roll. */
const WORTH = String.raw`,? ?(?:\((?=\d{1,3}(?:${UNIT})?\)(?! ?\d+ ?/))|(?=\d{1,3}(?:${UNIT}|${CLAUSE_END})))(?<value>\d{1,3})(?:${UNIT})?\)?`;

const FIGURE = `(?<value>${NUMBER})(?:${UNIT})?(?: ${MATERIAL})? `;
const PIECES = [
  pattern`${FIGURE} on_(?:the_)? (?<places>${PLACE_LIST}) (?:_only)?`,
  pattern`${FIGURE} (?<places>${PLACE_LIST}) (?:_only)? ${CLAUSE_END}`,
  pattern`${FIGURE} \( (?<places>${PLACE_LIST} (?:,_${PLACE_LIST}){0,4}) (?:_only)? \)`,
  pattern`(?:${WORDS}_)?? (?<!(?:hind|rear|back|fore|front|upper|lower)_) (?<places>${PLACE_LIST}) :? ${WORTH}`,
];
const LABEL = pattern`${ARMOUR} ${IS}`;

const WHOLE_BODY = [
  // In a list, a piece that names no place covers who knows what.
  pattern`armou?r ${IS} (?!(?:right|left|hind|fore|head|chest|abdomen|arms?|legs?)\b) ${WORDS} (?<!(?:${PARTIAL}|${PLACE})_?) ${WORTH} (?![,;]_[^,;\d]{1,30}\(\d)`,
  pattern`(?<value>${NUMBER}) ${UNIT} (?:_of)? _ ${MATERIAL} (?:_armou?r)? ${CLAUSE_END}`,
];
const OF_MATERIAL = pattern`${MATERIAL} (?=\)|${CLAUSE_END})`;

/** A piece counts only after the label `Armour`, here or, if `isLabelled`, earlier. */
export function readArmourPiece(cursor: Cursor, isLabelled: boolean): Statement | undefined {
  return cursor.attempt(() => {
    if (!cursor.take(LABEL) && !isLabelled) return undefined;
    const { places, value } = cursor.takeAny(PIECES) ?? {};
    if (places === undefined) return undefined;
    const ids = places.split(/ and | ?[&/,] ?/i).flatMap((word) => {
      const place = placeCalled(word);
      return place ? COVERS[place] : [];
    });
    return { kind: 'location', ids, armour: Number(value), isPiece: true };
  });
}

export function readDescribedArmour(cursor: Cursor): Statement | undefined {
  const groups = cursor.takeAny(WHOLE_BODY);
  return groups && { kind: 'attribute', which: 'armour', value: Number(groups.value) };
}

/** The `leather` of `Armour 2 (leather)` says nothing that its points have not. */
export function skipMaterial(cursor: Cursor): boolean {
  return cursor.take(OF_MATERIAL) !== undefined;
}
