import { allOf } from '../../../common/text.js';
import { CHARACTERISTICS, formatDice, isRanged } from '../../../rules/index.js';
import { damageBonusOf, hitPointsOf } from '../../derived.js';
import { blankPercentile, type PercentileSheet, type Skill } from '../../sheet.js';
import { checkListLength } from '../limits.js';
import type { FactOf } from '../text/facts.js';
import { anatomyOf } from './body.js';
import { NO_BONUS, notationOf, sharedBonus } from './damage.js';
import { defined, type Ledger } from './ledger.js';
import { RANGES } from './ranges.js';
import { isRapidfireStat } from './rapidfire.js';
import { isWeapon, kindOfEntry, weaponOf } from './weapons.js';

type Entry = FactOf<'entry'>;
type Characteristics = PercentileSheet['characteristics'];

/** Below this, a number with no % sign is likelier a spell's points or a count of arrows. */
const LEAST_BARE_SKILL = 5;
/** On the usual scale even dragons stay below this in most things but bulk. */
const LEAST_PERCENTILE_SCALE = 30;

export function percentileSheet(name: string, ledger: Ledger): PercentileSheet {
  ledger.refuseAll(isRapidfireStat);
  const entries = ledger.entries();
  const arms = entries.filter(isWeapon);
  checkListLength('weapons', arms.length);

  const characteristics = characteristicsOf(ledger);
  const base = { ...blankPercentile(name), characteristics };
  const derivedBonus = damageBonusOf(base);
  const usualBonus = derivedBonus ? formatDice(derivedBonus) : NO_BONUS;
  const bonus = printedBonus(arms, usualBonus, ledger) ?? usualBonus;
  const hitPoints = ledger.attribute(['hitPoints', 'health'], 'Hit points', RANGES.hitPoints);

  const sheet = {
    ...base,
    ...defined({
      hitPoints: hitPoints === hitPointsOf(base) ? undefined : hitPoints,
      damageBonus: bonus === usualBonus ? undefined : bonus,
      defense: ledger.attribute(['defence'], 'Defense', RANGES.percent),
    }),
  };
  return {
    ...sheet,
    ...anatomyOf(sheet, ledger),
    skills: skillsOf(
      entries.filter((entry) => !isWeapon(entry)),
      ledger,
    ),
    weapons: arms.map((entry) => weaponOf(entry, characteristics, bonus, ledger)),
  };
}

function characteristicsOf(ledger: Ledger): Characteristics {
  const printed: Characteristics = {};
  for (const which of CHARACTERISTICS) {
    const value = ledger.attribute([which], which, RANGES.characteristic);
    if (value !== undefined) printed[which] = value;
  }
  const telling = [printed.INT, printed.POW, printed.DEX, printed.CHA].filter(
    (value) => value !== undefined,
  );
  const high = telling.filter((value) => value >= LEAST_PERCENTILE_SCALE);
  if (high.length < 2 || high.length * 2 <= telling.length) return printed;

  ledger.note('Its characteristics are percentages, so each was divided by 5.');
  return Object.fromEntries(
    Object.entries(printed).map(([which, value]) => [which, Math.max(1, Math.round(value / 5))]),
  );
}

/** Editions reckon the bonus differently, so what the text shows outranks what STR and SIZ give. */
function printedBonus(arms: readonly Entry[], usual: string, ledger: Ledger): string | undefined {
  const stated = ledger.first(ledger.all('bonus'), ({ notation }) => notation);
  if (stated) return notationOf(stated.notation, stated, ledger);

  const handToHand = arms.filter((entry) => !isRanged(kindOfEntry(entry).range));
  const shared = sharedBonus(handToHand.flatMap(({ figures }) => figures.damage ?? []));
  if (shared && shared !== usual) {
    ledger.note(`Its damage bonus was taken to be ${shared}, from its weapons’ damage.`);
  }
  return shared;
}

function skillsOf(entries: readonly Entry[], ledger: Ledger): Skill[] {
  const amongPercentages = ledger.all('entry').some(({ text }) => text.includes('%'));
  const doubtful: string[] = [];
  const skills = entries.flatMap((entry) => {
    if (entry.figures.value === undefined) ledger.reject(entry, 'It has no value.');
    const value = ledger.within(entry, 'A skill', entry.figures.value, RANGES.percent);
    if (value === undefined) return [];
    if (entry.bare && value < LEAST_BARE_SKILL) {
      ledger.reject(entry, 'If this is a skill, write % after it.');
      return [];
    }
    if (entry.bare && amongPercentages) doubtful.push(entry.name);
    return { name: entry.name, value };
  });
  checkListLength('skills', skills.length);
  if (doubtful.length > 0)
    ledger.note(`Read as skills, though with no % sign: ${allOf(doubtful)}.`);
  return skills;
}
