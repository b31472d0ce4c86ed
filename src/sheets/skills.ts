import { refuse } from '../common/refusal.js';
import { RAPIDFIRE_RANGES } from '../rules/index.js';
import { pickByName, sameName, withNamed } from './names.js';
import { ratingsOf, sameTick } from './ratings.js';
import type { PercentileSheet, Sheet, Skill, Tick } from './sheet.js';
import { looksLikeNumber } from './typed.js';

export function withSkill<Of extends Sheet>(sheet: Of, { name, value }: Skill): Of {
  if (looksLikeNumber(name)) {
    refuse(`“${name}” would be read as a number when you roll it. Give the skill a name in words.`);
  }
  const { min, max } = RAPIDFIRE_RANGES.skill;
  if (sheet.system === 'rapidfire' && value > max) {
    refuse(`${sheet.name} is a Rapidfire character, whose skills run from ${min} to ${max}.`);
  }
  const skills = withNamed(sheet.skills, { name, value });
  // A weapon of this name now follows the skill, or the new value would never be rolled.
  const weapons = sheet.weapons.map((weapon) => {
    const { skill, ...rest } = weapon;
    return typeof skill === 'number' && sameName(weapon.name, name) ? rest : weapon;
  });
  return withoutStrayTicks({ ...sheet, skills, weapons });
}

export function skillNamed(sheet: Sheet, query: string): Skill {
  return pickByName(sheet.skills, query, {
    missing: `${sheet.name} has no skill like`,
    wayOut: 'See /skill list.',
  });
}

export function withoutSkill(sheet: Sheet, skill: Skill): Sheet {
  return withoutStrayTicks({ ...sheet, skills: sheet.skills.filter((each) => each !== skill) });
}

export function isTicked(sheet: PercentileSheet, tick: Tick): boolean {
  return sheet.ticks.some((each) => sameTick(each, tick));
}

/** Drops the ticks of skills and weapons that are gone. */
export function withoutStrayTicks<Of extends Sheet>(sheet: Of): Of {
  if (sheet.system !== 'percentile' || sheet.ticks.length === 0) return sheet;
  const ticked = ratingsOf(sheet).filter(({ tick }) => isTicked(sheet, tick));
  return { ...sheet, ticks: ticked.map(({ tick }) => tick) };
}

/** Sets the percentage that a tick stands for. */
export function withRating(sheet: PercentileSheet, tick: Tick, value: number): PercentileSheet {
  const change = <Item extends { name: string }>(items: Item[], patch: Partial<Item>): Item[] =>
    items.map((item) => (sameName(item.name, tick.name) ? { ...item, ...patch } : item));
  if (tick.of === 'skill') return { ...sheet, skills: change(sheet.skills, { value }) };
  const patch = tick.of === 'attack' ? { skill: value } : { parry: value };
  return { ...sheet, weapons: change(sheet.weapons, patch) };
}
