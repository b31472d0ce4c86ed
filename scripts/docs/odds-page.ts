import { capitalise } from '../../src/common/text.js';
import {
  DEFAULT_RULES,
  GRADES,
  HOUSE_RULE_CHOICES,
  locationOdds,
  rollsByGrade,
  throwsToJudge,
  toNumber,
  REMARKABLE_BELOW,
  ROLLS_TO_JUDGE_FORTUNE,
  SUSPECT_BELOW,
  type Fraction,
  type Grade,
} from '../../src/rules/index.js';
import { locationName } from '../../src/sheets/locations.js';
import { generatedPage, markdownTable, type Row } from './generated-page.js';

const SKILLS = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

const AUTHORS_FIGURES: readonly (readonly [skill: number, grade: Grade, count: number])[] = [
  [10, 'critical', 0],
  [25, 'critical', 2],
  [91, 'critical', 8],
  [99, 'critical', 9],
  [50, 'special', 14],
  [100, 'special', 18],
];

/** Each table's rows, its heading first. */
const TABLES: Readonly<Record<string, () => Row[]>> = {
  readings: () => [
    ['Skill', ...HOUSE_RULE_CHOICES.reading.map((reading) => `\`${reading}\``)],
    ...SKILLS.map((skill) => [
      skill,
      ...HOUSE_RULE_CHOICES.reading.map((reading) => {
        const rolls = rollsByGrade(skill, reading);
        return GRADES.map((grade) => rolls[grade].length).join(' / ');
      }),
    ]),
  ],

  author: () => [
    ['Skill', 'Result', 'His count', 'Ours'],
    ...AUTHORS_FIGURES.map(([skill, grade, count]) => [
      skill,
      capitalise(grade),
      count,
      rollsByGrade(skill, 'macy')[grade].length,
    ]),
  ],

  locations: () => {
    const offTheDice = (skill: number) => locationOdds(skill, 'humanoid', DEFAULT_RULES);
    const onAD20 = locationOdds(100, 'humanoid', { ...DEFAULT_RULES, location: 'd20-always' });
    const columns = [
      ...[25, 50, 100].map((skill) => offTheDice(skill).map(({ ofHits }) => ofHits)),
      offTheDice(100).map(({ ofCriticals }) => ofCriticals),
      onAD20.map(({ ofHits }) => ofHits),
    ].map((shares) => shares.map(percent));
    return [
      ['Location', 'Hits at 25', 'Hits at 50', 'Hits at 100', 'Criticals at 100', 'Separate d20'],
      ...onAD20.map(({ location }, row) => [
        locationName(location),
        ...columns.flatMap((column) => column[row] ?? []),
      ]),
    ];
  },

  luck: () => [
    ['Question', 'Rolls needed', 'Verdict'],
    ['Fortune', ROLLS_TO_JUDGE_FORTUNE, `Lucky or unlucky if p < ${REMARKABLE_BELOW}`],
    [
      'Fairness',
      [6, 100, 20].map((die) => `${throwsToJudge(die)} of a d${die}`).join(' or '),
      `Suspect if p < ${SUSPECT_BELOW}`,
    ],
  ],
};

function percent(share: Fraction): string {
  return `${(100 * toNumber(share)).toFixed(1)}%`;
}

export const ODDS_PAGE = generatedPage(
  'odds.md',
  Object.fromEntries(Object.entries(TABLES).map(([name, rows]) => [name, markdownTable(rows())])),
);
