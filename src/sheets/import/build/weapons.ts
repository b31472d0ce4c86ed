import { allOf } from '../../../common/text.js';
import { dexStrikeRank, isRanged, sizStrikeRank, type WeaponRange } from '../../../rules/index.js';
import type { PercentileSheet, PercentileWeapon } from '../../sheet.js';
import {
  isShield,
  isThrown,
  isWeaponName,
  kindOf,
  stockWeapon,
  type Kind,
} from '../../weapon-names.js';
import { asName } from '../naming.js';
import { hasWeaponFigures, type FactOf } from '../text/facts.js';
import { notationOf, withoutBonus } from './damage.js';
import { defined, type Ledger } from './ledger.js';
import { RANGES } from './ranges.js';

type Entry = FactOf<'entry'>;
type Characteristics = PercentileSheet['characteristics'];

const MEDIUM_SHIELD = 12;
/** Listed among the attacks, but not one. */
const NOT_A_WEAPON = /^(?:dodge|evade|parry)$/i;

export function isWeapon(entry: Entry): boolean {
  const { name, section } = entry;
  if (hasWeaponFigures(entry)) return true;
  return isWeaponName(name) || (section === 'weapons' && !NOT_A_WEAPON.test(name));
}

export function kindOfEntry({ name, figures }: Entry): Kind {
  const usual = stockWeapon(name) ?? kindOf(name);
  return {
    type: figures.type ?? usual?.type ?? 'plain',
    range: figures.range ?? (isThrown(name) ? 'thrown' : (usual?.range ?? 'melee')),
  };
}

export function weaponOf(
  entry: Entry,
  characteristics: Characteristics,
  bonus: string,
  ledger: Ledger,
): PercentileWeapon {
  const { name, figures } = entry;
  const { type, range } = kindOfEntry(entry);
  const note = (clause: string): void => ledger.note(`${name}: ${clause}.`);

  const parted = withoutBonus(figures.damage ?? String(figures.lead ?? ''), bonus, range);
  if (parted.note) note(parted.note);
  const points = ledger.within(entry, 'Its hit points', figures.points, RANGES.hitPoints);
  const printedRank = ledger.within(entry, 'A strike rank', figures.strikeRank, RANGES.strikeRank);
  const skill = ledger.within(entry, 'A skill', figures.value, RANGES.percent);
  const parry = ledger.within(entry, 'A parry', figures.parry, RANGES.percent);
  const onlyParries = isShield(name) && parry === undefined && skill !== undefined;
  if (onlyParries) note(`its ${skill}% is used to parry`);

  const printed = defined({
    skill:
      onlyParries && !parted.own
        ? undefined
        : (skill ?? (figures.usesSkill && asName(figures.usesSkill))),
    damage: parted.own ? notationOf(parted.own, entry, ledger) : undefined,
    parry: onlyParries ? skill : parry,
    ...(isShield(name) ? { shield: points } : { hitPoints: points }),
    ...strikeRanks(printedRank, range, characteristics),
  });

  const stock = stockWeapon(name);
  const filled = defined({
    damage: parted.own ? undefined : stock?.damage,
    hitPoints: points === undefined ? stock?.hitPoints : undefined,
    strikeRank: printedRank === undefined && !isRanged(range) ? stock?.strikeRank : undefined,
    shield: points === undefined && isShield(name) ? (stock?.shield ?? MEDIUM_SHIELD) : undefined,
  });
  const figuresFilled = [
    filled.damage && `damage ${filled.damage}`,
    filled.hitPoints && `${filled.hitPoints} hit points`,
    filled.strikeRank !== undefined && `strike rank ${filled.strikeRank}`,
    filled.shield && `shield rating ${filled.shield}`,
  ].filter((figure) => typeof figure === 'string');
  if (figuresFilled.length > 0) note(`filled in the built-in ${allOf(figuresFilled)}`);

  if (!stock && !isShield(name)) {
    if (!figures.type || !figures.range) note(`taken as a ${range} weapon of type ${type}`);
    if (!parted.own) note('no damage was given');
  }
  return { name, type, range, ...filled, ...printed };
}

/** A printed strike rank includes DEX and SIZ. The weapon's own part outlasts a change in either. */
function strikeRanks(
  printed: number | undefined,
  range: WeaponRange,
  { DEX, SIZ }: Characteristics,
): Pick<PercentileWeapon, 'strikeRank' | 'totalStrikeRank'> {
  if (printed === undefined) return {};
  if (DEX !== undefined && isRanged(range) && printed === dexStrikeRank(DEX)) return {};
  if (DEX === undefined || SIZ === undefined || isRanged(range))
    return { totalStrikeRank: printed };
  const own = printed - dexStrikeRank(DEX) - sizStrikeRank(SIZ);
  return own >= 0 ? { strikeRank: own } : { totalStrikeRank: printed };
}
