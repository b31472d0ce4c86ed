import { CHARACTERISTICS, formatDice } from '../../../rules/index.js';
import { damageBonusOf, hitPointsOf } from '../../derived.js';
import { blankPercentile, type PercentileSheet, type Skill } from '../../sheet.js';
import { checkListLength } from '../limits.js';
import type { FactOf } from '../text/facts.js';
import { anatomyOf } from './body.js';
import { bonusOf } from './bonus.js';
import { NO_BONUS } from './damage.js';
import { defined, type Ledger } from './ledger.js';
import { RANGES } from './ranges.js';
import { isRapidfireStat } from './rapidfire.js';
import { isCommonSkill } from './skill-names.js';
import { isWeapon, isWielded, weaponOf } from './weapons.js';

type Entry = FactOf<'entry'>;
type Characteristics = PercentileSheet['characteristics'];

/** Below this, a number with no % sign is likelier a spell's points or a count of arrows. */
const LEAST_BARE_SKILL = 5;
/** On the usual scale even dragons stay below this in most things but bulk. */
const LEAST_PERCENTILE_SCALE = 30;

export function percentileSheet(name: string, ledger: Ledger): PercentileSheet {
  ledger.refuseAll(isRapidfireStat);
  const entries = ledger.entries();
  const arms = entries.filter(isWeapon).filter((entry) => isWielded(entry, ledger));
  checkListLength('weapons', arms.length);

  const characteristics = characteristicsOf(ledger);
  const base = { ...blankPercentile(name), characteristics };
  const derivedBonus = damageBonusOf(base);
  const usualBonus = derivedBonus ? formatDice(derivedBonus) : NO_BONUS;
  const bonus = bonusOf(arms, usualBonus, ledger);
  const hitPoints = ledger.attribute(['hitPoints', 'health'], 'Hit points', RANGES.hitPoints);

  const sheet = {
    ...base,
    ...defined({
      hitPoints: hitPoints === hitPointsOf(base) ? undefined : hitPoints,
      damageBonus: bonus === usualBonus ? undefined : bonus,
      defense: ledger.attribute(['defence'], 'Defense', RANGES.percent),
    }),
  };
  const skills = skillsOf(
    entries.filter((entry) => !isWeapon(entry)),
    ledger,
  );
  const unarmed = { ...sheet, ...anatomyOf(sheet, ledger), skills };
  return { ...unarmed, weapons: arms.map((entry) => weaponOf(entry, unarmed, bonus, ledger)) };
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

/** A % sign, or a place in a table of skills or weapons. */
const isMarked = ({ bare, figures }: Entry): boolean => !bare && figures.value !== undefined;

function skillsOf(entries: readonly Entry[], ledger: Ledger): Skill[] {
  const amongMarked = ledger.all('entry').some(isMarked);
  const amongMarkedSkills = entries.some((entry) => entry.section === 'skills' && isMarked(entry));
  const skills = entries.flatMap((entry) => {
    if (entry.figures.value === undefined) ledger.reject(entry, 'It has no value.');
    const value = ledger.within(entry, 'A skill', entry.figures.value, RANGES.percent);
    if (value === undefined) return [];
    const isDoubtful = entry.bare && !isCommonSkill(entry.name);
    if (isDoubtful && entry.section !== 'skills' && (amongMarked || value < LEAST_BARE_SKILL)) {
      ledger.reject(entry, 'If this is a skill, write % after it.');
      return [];
    }
    if (isDoubtful && amongMarkedSkills) ledger.list('Read as a skill, with no % sign', entry.name);
    return { name: entry.name, value };
  });
  checkListLength('skills', skills.length);
  return skills;
}
