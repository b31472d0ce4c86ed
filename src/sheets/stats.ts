import { given } from '../common/objects.js';
import { refuse } from '../common/refusal.js';
import {
  formatDice,
  type BodyName,
  type Characteristic,
  type RapidfireStat,
} from '../rules/index.js';
import { sameName } from './names.js';
import type { Sheet } from './sheet.js';
import { typedDamage } from './typed.js';

type Numbers<Name extends string> = { readonly [Key in Name]?: number | undefined };

export interface PercentileStats extends Numbers<Lowercase<Characteristic> | 'hp' | 'defense'> {
  readonly bonus?: string | undefined;
  readonly body?: BodyName | undefined;
}

/** What is left out stays as it was. An `hp` of 0, or a `bonus` of "auto", lifts that override. */
export function withPercentileStats(sheet: Sheet, stats: PercentileStats): Sheet {
  if (sheet.system !== 'percentile') {
    refuse(`${sheet.name} is a Rapidfire character: use /character rapidfire.`);
  }
  const { str: STR, con: CON, siz: SIZ, int: INT, pow: POW, dex: DEX, cha: CHA } = stats;
  const { hitPoints, damageBonus, ...rest } = sheet;
  const { hp = hitPoints, bonus = damageBonus, defense, body } = stats;
  return {
    ...rest,
    characteristics: { ...sheet.characteristics, ...given({ STR, CON, SIZ, INT, POW, DEX, CHA }) },
    ...given({
      hitPoints: hp === 0 ? undefined : hp,
      damageBonus:
        bonus === undefined || sameName(bonus, 'auto') ? undefined : formatDice(typedDamage(bonus)),
      defense,
      body,
    }),
  };
}

export function withRapidfireStats(
  sheet: Sheet,
  stats: Numbers<Lowercase<RapidfireStat> | 'defence' | 'health' | 'armour'>,
): Sheet {
  if (sheet.system !== 'rapidfire') {
    refuse(
      `${sheet.name} is a percentile character: use /character stats, or /character create for a Rapidfire one.`,
    );
  }
  const { body: Body, mind: Mind, spirit: Spirit, defence, health, armour } = stats;
  return {
    ...sheet,
    stats: { ...sheet.stats, ...given({ Body, Mind, Spirit }) },
    ...given({ defence, health, armour }),
  };
}
