import { RAPIDFIRE_RANGES, RAPIDFIRE_STATS, type RapidfireStat } from '../../../rules/index.js';
import { named } from '../../names.js';
import type { RapidfireSheet, RapidfireWeapon, Skill } from '../../sheet.js';
import { isWeaponName } from '../../weapon-names.js';
import { checkListLength } from '../limits.js';
import { asName } from '../naming.js';
import { hasWeaponFigures, type Fact, type FactOf } from '../text/facts.js';
import { statCalled } from '../text/figures.js';
import { defined, type Ledger } from './ledger.js';
import { RANGES } from './ranges.js';
import { fightingSkill } from './skill-names.js';
import { kindOfEntry } from './weapons.js';

type Entry = FactOf<'entry'>;

export function isRapidfireStat(fact: Fact): boolean {
  return fact.kind === 'attribute' && RAPIDFIRE_STATS.some((stat) => stat === fact.which);
}

/** By its stats or, for a foe with none, by a defence with health. */
export function isRapidfire(ledger: Ledger): boolean {
  const attributes = ledger.all('attribute');
  const has = (wanted: string): boolean => attributes.some(({ which }) => which === wanted);
  const stats = RAPIDFIRE_STATS.filter(has).length;
  if (stats === RAPIDFIRE_STATS.length) return true;
  const hasPercentages = ledger.all('entry').some(({ text }) => text.includes('%'));
  if (hasPercentages || attributes.some(isCharacteristic)) return false;
  return stats > 0 || (has('defence') && has('health'));
}

const isCharacteristic = (fact: Fact): boolean =>
  fact.kind === 'attribute' && /^[A-Z]{3}$/.test(fact.which);

export function rapidfireSheet(name: string, ledger: Ledger): RapidfireSheet {
  ledger.refuseAll((fact) => isCharacteristic(fact) || !['attribute', 'entry'].includes(fact.kind));
  const stat = (which: RapidfireStat): number => {
    const value = ledger.attribute([which], which, RAPIDFIRE_RANGES.stat);
    if (value === undefined) ledger.note(`${which} was taken as 0.`);
    return value ?? 0;
  };
  const stats = { Body: stat('Body'), Mind: stat('Mind'), Spirit: stat('Spirit') };

  const arms = ledger.entries(isWeapon);
  const skills = ledger
    .entries((entry) => !isWeapon(entry))
    .flatMap((entry) => {
      const value = ledger.within(entry, 'A skill', entry.figures.value, RAPIDFIRE_RANGES.skill);
      return value === undefined ? [] : { name: entry.name, value };
    });
  checkListLength('skills', skills.length);
  checkListLength('weapons', arms.length);

  const weapons: RapidfireWeapon[] = [];
  for (const entry of arms) {
    const weapon = weaponOf(entry, skills, ledger);
    if (weapon && named(weapons, weapon.name)) {
      ledger.reject(entry, 'Another weapon has that name.');
    } else if (weapon) weapons.push(weapon);
  }
  return {
    system: 'rapidfire',
    name,
    stats,
    ...defined({
      defence: ledger.attribute(['defence'], 'Defence', RANGES.rapidfire),
      health: ledger.attribute(['health', 'hitPoints'], 'Health', RANGES.health),
    }),
    armour: ledger.attribute(['armour'], 'Armour', RANGES.rapidfire) ?? 0,
    skills,
    weapons,
  };
}

/** `Sword +2` is damage, where `Sword 2` is a skill. */
function isWeapon(entry: Entry): boolean {
  const { name, section, text } = entry;
  if (section === 'weapons' || hasWeaponFigures(entry)) return true;
  return section !== 'skills' && isWeaponName(name) && text.includes('+');
}

function weaponOf(
  entry: Entry,
  skills: readonly Skill[],
  ledger: Ledger,
): RapidfireWeapon | undefined {
  const { value, lead, stat: statColumn, usesSkill, ...foreign } = entry.figures;
  if (Object.keys(foreign).length > 0) {
    return ledger.reject(
      entry,
      'A Rapidfire weapon has only a skill, a stat and damage, as in “lead +2”.',
    );
  }
  const damage = ledger.within(entry, 'Damage', lead ?? value ?? 0, RANGES.lead);
  if (damage === undefined) return undefined;

  // `Greatsword (Body + Melee)` names what it is rolled with.
  const [, stem = '', aside = ''] = /^(.+?) ?\(([^()]+)\)$/.exec(entry.name) ?? [];
  const parts = aside
    .split(/[,+/]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const namedStat = parts.map(statCalled).find(Boolean);
  const [namedSkill, ...others] = parts.filter((part) => !statCalled(part));
  const explains = others.length === 0 && (namedStat ?? (namedSkill && named(skills, namedSkill)));
  const name = explains ? asName(stem) : entry.name;

  const stat = statColumn ?? (explains ? namedStat : undefined);
  if (!stat) ledger.list('Taken to use Body', name);
  if (lead === undefined) ledger.list('Damage assumed', `${name} (lead + ${damage})`);
  const rank = ledger.within(
    entry,
    'A skill',
    lead === undefined ? undefined : value,
    RAPIDFIRE_RANGES.skill,
  );
  const skillName = usesSkill ?? (explains ? namedSkill : undefined);
  const skill =
    rank ?? (skillName ? asName(skillName) : likelySkill({ ...entry, name }, skills, ledger));
  return { name, stat: stat ?? 'Body', damage, ...defined({ skill }) };
}

/** A weapon that names no skill would otherwise roll with 0 beside the sheet's Melee. */
function likelySkill(entry: Entry, skills: readonly Skill[], ledger: Ledger): string | undefined {
  if (named(skills, entry.name)) return undefined;
  const skill = isWeaponName(entry.name)
    ? fightingSkill(skills, kindOfEntry(entry).range)
    : undefined;
  if (skill) ledger.list('Skill assumed', `${skill} for ${entry.name}`);
  else ledger.list('No skill given, so rolled with 0', entry.name);
  return skill;
}
