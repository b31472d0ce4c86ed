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
import { fightingSkill } from './skill-names.js';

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

/** Dice after an unknown name may as well be a poison or a purse. It takes a chance to make a weapon. */
export function isWielded(entry: Entry, ledger: Ledger): boolean {
  if (entry.section === 'weapons' || isWeaponName(entry.name) || hasChance(entry)) return true;
  ledger.reject(entry, 'If this is a weapon, give its chance, such as 40%.');
  return false;
}

function hasChance({ figures }: Entry): boolean {
  return (figures.value ?? figures.parry ?? figures.usesSkill) !== undefined;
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
  { characteristics, skills }: PercentileSheet,
  bonus: string,
  ledger: Ledger,
): PercentileWeapon {
  const { name, figures } = entry;
  const { type, range } = kindOfEntry(entry);

  const parted = withoutBonus(figures.damage ?? String(figures.lead ?? ''), bonus, range);
  const ownPoints = figures.points ?? loosePointsOf(entry, characteristics, ledger);
  const points = ledger.within(entry, 'Its hit points', ownPoints, RANGES.hitPoints);
  const printedRank = ledger.within(entry, 'A strike rank', figures.strikeRank, RANGES.strikeRank);
  const skill = ledger.within(entry, 'A skill', figures.value, RANGES.percent);
  const parry = ledger.within(entry, 'A parry', figures.parry, RANGES.percent);
  const onlyParries = isShield(name) && parry === undefined && skill !== undefined;
  if (onlyParries) ledger.list('Chance used to parry', name);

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
  if (stock) {
    if (Object.keys(filled).length > 0) ledger.list('Gaps filled from the built-in weapon', name);
  } else if (isShield(name)) {
    if (filled.shield) ledger.list('Rated as a medium shield', name);
  } else {
    const source = kindOf(name) ? 'Type taken from the name' : `Taken as plain ${range}`;
    if (!figures.type) ledger.list(source, name);
    if (!parted.own) ledger.list('No damage given', name);
  }
  const assumed = hasChance(entry) ? undefined : fightingSkill(skills, range);
  if (assumed) ledger.list(`Taken to use ${assumed}`, name);
  else if (!hasChance(entry)) ledger.list('No chance given', name);
  return { name, type, range, ...defined({ skill: assumed }), ...filled, ...printed };
}

/** Points after a weapon are its own only if something besides their place says so. */
function loosePointsOf(entry: Entry, { CON }: Characteristics, ledger: Ledger): number | undefined {
  const { name, figures } = entry;
  const points = figures.loosePoints;
  if (points === undefined) return undefined;
  if (ledger.all('attribute').some(({ which }) => which === 'hitPoints')) return points;
  if (CON === undefined && !isShield(name) && points !== stockWeapon(name)?.hitPoints) {
    return ledger.reject(
      entry,
      `The ${points} points after it may be the weapon’s or the character’s. Put the character’s on a line above.`,
    );
  }
  ledger.list('Points taken as the weapon’s, not the character’s', name);
  return points;
}

/** A printed strike rank includes DEX and SIZ. The weapon's own part outlasts a change in either. */
function strikeRanks(
  printed: number | undefined,
  range: WeaponRange,
  { DEX, SIZ }: Characteristics,
): Pick<PercentileWeapon, 'strikeRank' | 'totalStrikeRank'> {
  if (printed === undefined) return {};
  if (DEX !== undefined && isRanged(range) && printed === dexStrikeRank(DEX)) return {};
  if (DEX === undefined || SIZ === undefined || isRanged(range)) {
    return { totalStrikeRank: printed };
  }
  const own = printed - dexStrikeRank(DEX) - sizStrikeRank(SIZ);
  return own >= 0 ? { strikeRank: own } : { totalStrikeRank: printed };
}
