import { dotted } from '../common/text.js';
import type { Field, Message } from '../dispatch/reply.js';
import type { PercentileOddsReport, RapidfireOddsReport } from '../play/odds.js';
import {
  GRADES,
  HOUSE_RULE_CHOICES,
  meanOf,
  rollsByGrade,
  toNumber,
  type AttackOdds,
  type Fraction,
  type Grade,
} from '../rules/index.js';
import { locationName } from '../sheets/locations.js';
import { addend, d100 } from './numbers.js';
import { damagePicture, oddsPicture, type DamageView } from './pictures/index.js';
import { FREES_AT_ONCE } from './rolls/free.js';
import { notice, withPicture } from './style.js';
import { aimedAt } from './words.js';

type OddsReport = PercentileOddsReport | RapidfireOddsReport;

const GRADE_FIELDS: Readonly<Record<Grade, string>> = {
  critical: 'Critical',
  special: 'Special',
  success: 'Hit',
  failure: 'Miss',
  fumble: 'Fumble',
};

const EXACT = 'Exact: every roll is counted, and nothing is sampled.';

/** To one decimal, rounded exactly. */
function percent({ numerator, denominator }: Fraction): string {
  const tenths = (2000n * numerator + denominator) / (2n * denominator);
  return `${tenths / 10n}.${tenths % 10n}%`;
}

/** `01–10, 20, 30` */
function runsOf(rolls: readonly number[]): string {
  const starts = rolls.filter((roll) => !rolls.includes(roll - 1));
  const ends = rolls.filter((roll) => !rolls.includes(roll + 1));
  return starts
    .map((start, index) =>
      ends[index] === start ? d100(start) : `${d100(start)}–${d100(ends[index] ?? start)}`,
    )
    .join(', ');
}

export function oddsMessage(report: OddsReport): Message {
  return report.system === 'percentile' ? percentileMessage(report) : rapidfireMessage(report);
}

function heading({ who, weapon, target }: OddsReport): string {
  return dotted(who, aimedAt(weapon, target));
}

function percentileMessage(report: PercentileOddsReport): Message {
  const { chance, rules, whole, split, weapon } = report;
  const { reading } = rules;
  const own = rollsByGrade(chance, reading);
  const hits = own.critical.length + own.special.length + own.success.length;
  const series = [
    ...(split?.odds ? [{ label: `Split ${split.chances.join('/')}`, ...split.odds }] : []),
    ...(whole ? [{ label: split ? 'Unsplit' : (weapon ?? 'Attack'), ...whole }] : []),
  ];
  const card = notice(`📊 Odds at ${chance}%`, {
    author: heading(report),
    description: `${hits} rolls in 100 hit, under the ${reading} reading.`,
    fields: [
      ...GRADES.map((grade) => gradeField(grade, report)),
      ...(split ? [splitField(split.chances, report)] : []),
      ...damageFields(series, report),
      ...freeingFields(report),
      locationField(report),
    ],
    footer: EXACT,
  });
  return withPicture(
    card,
    oddsPicture({ chance, reading, damage: series.length > 0 ? damageView(series) : undefined }),
  );
}

function gradeField(grade: Grade, { chance, rules }: PercentileOddsReport): Field {
  const rolls = rollsByGrade(chance, rules.reading)[grade];
  const others = HOUSE_RULE_CHOICES.reading
    .filter((reading) => reading !== rules.reading)
    .map((reading) => `${reading} ${rollsByGrade(chance, reading)[grade].length}%`);
  return {
    name: GRADE_FIELDS[grade],
    value: `${dotted(`${rolls.length}%`, runsOf(rolls))}\n${dotted(...others)}`,
  };
}

function splitField(chances: readonly number[], { rules }: PercentileOddsReport): Field {
  const parts = chances.map((chance) => {
    const { critical, special, fumble } = rollsByGrade(chance, rules.reading);
    return `${chance}%: critical ${critical.length}%, special ${special.length}%, fumble ${fumble.length}%`;
  });
  return { name: 'Split', value: parts.join('\n') };
}

function freeingFields({ percentToFree, rules }: PercentileOddsReport): Field[] {
  if (percentToFree === undefined) return [];
  return [{ name: 'Free at once', value: `${percentToFree}% · ${FREES_AT_ONCE[rules.reading]}` }];
}

function locationField({ locations }: PercentileOddsReport): Field {
  const anyCriticals = locations.some(({ ofCriticals }) => ofCriticals.numerator > 0n);
  const rows = locations.map(({ location, ofHits, ofCriticals }) => {
    const criticals =
      ofCriticals.numerator > 0n ? `${percent(ofCriticals)} of criticals` : 'no criticals';
    return dotted(`${locationName(location)} ${percent(ofHits)}`, anyCriticals && criticals);
  });
  return { name: 'Where hits land', value: rows.join('\n') };
}

type Series = AttackOdds & { readonly label: string };

/** A split's figure comes first, with the unsplit attack's beside it. */
function damageFields(series: readonly Series[], { system, imagined }: OddsReport): Field[] {
  if (series.length === 0) return [];
  const figures = (figure: (odds: Series) => string): string => {
    const [first, second] = series.map(figure);
    return second ? `${first} split · ${second} unsplit` : `${first}`;
  };
  const mean = figures(({ damage }) => toNumber(meanOf(damage)).toFixed(2));
  const drop = figures((odds) => (odds.drop ? percent(odds.drop) : ''));
  const points = system === 'rapidfire' ? 'health' : 'hit points';
  const victim = imagined === undefined ? 'the target' : `someone with ${imagined} ${points}`;
  return [
    { name: 'Damage', value: `${mean} · the mean that gets through, counting misses` },
    { name: 'Drop', value: `${drop} · that this attack puts ${victim} out of the fight` },
  ];
}

function damageView(series: readonly Series[]): DamageView {
  return {
    series: series.map(({ label, damage }) => ({
      label,
      mean: toNumber(meanOf(damage)),
      outcomes: damage.outcomes.map(({ value, weight }) => ({
        value,
        probability: toNumber({ numerator: weight, denominator: damage.total }),
      })),
    })),
  };
}

function rapidfireMessage(report: RapidfireOddsReport): Message {
  const { attack, hit, knack, weapon } = report;
  const series = [{ ...report, label: weapon ?? 'Attack' }];
  const miss = { ...hit, numerator: hit.denominator - hit.numerator };
  const die = knack ? 'The better of 2d6' : '1d6';
  const card = notice(`📊 Odds against defence ${attack.difficulty}`, {
    author: heading(report),
    description: `${die}${addend(attack.stat + attack.skill + attack.modifier)}. A hit does the lead${addend(attack.damage)}${addend(-attack.armour, 'armour')} in damage.`,
    fields: [
      { name: 'Hit', value: percent(hit) },
      { name: 'Miss', value: percent(miss) },
      ...damageFields(series, report),
    ],
    footer: EXACT,
  });
  return withPicture(card, damagePicture(damageView(series)));
}
