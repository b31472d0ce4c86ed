/** Rewrites the tables in docs/odds.md from the rules themselves. */
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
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
} from '../src/rules/index.js';

export const ODDS_PAGE = fileURLToPath(new URL('../docs/odds.md', import.meta.url));

type Row = readonly (string | number)[];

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
      inWords(grade),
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
        inWords(location),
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

function inWords(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

function markdown([heading = [], ...rows]: readonly Row[]): string {
  return [heading, heading.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|`).join('\n');
}

/** The page with every table made afresh between its markers. */
export async function withTables(page: string): Promise<string> {
  const filled = Object.entries(TABLES).reduce((text, [name, rows]) => {
    const [open, close] = [`<!-- table: ${name} -->`, '<!-- end of table -->'];
    const marked = new RegExp(`${open}.*?${close}`, 's');
    if (!marked.test(text)) throw new Error(`The odds page has no markers for “${name}”.`);
    return text.replace(marked, () => [open, markdown(rows()), close].join('\n\n'));
  }, page);
  return format(filled, { ...(await resolveConfig(ODDS_PAGE)), filepath: ODDS_PAGE });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await writeFile(ODDS_PAGE, await withTables(await readFile(ODDS_PAGE, 'utf8')));
}
