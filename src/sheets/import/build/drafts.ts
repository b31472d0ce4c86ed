/** Decides where one character ends and the next begins, and which line names each. */
import { CHARACTERISTICS, RAPIDFIRE_STATS } from '../../../rules/index.js';
import { nameKey } from '../../names.js';
import { BOUNDS, checkCharacterCount, refuseTooMuch } from '../limits.js';
import type { Fact, FactOf } from '../text/facts.js';
import type { Work } from '../work.js';

type Title = FactOf<'title'>;

export interface Draft {
  title: Title | undefined;
  readonly facts: Fact[];
  /** What its facts are about. A character says each thing once. */
  readonly topics: Set<string>;
}

const STATS: readonly string[] = [...CHARACTERISTICS, ...RAPIDFIRE_STATS];
const VITALS = [...STATS, 'hitPoints', 'health'];

const hasStats = ({ topics }: Draft): boolean => STATS.some((stat) => topics.has(stat));

export const hasVitals = ({ topics }: Draft): boolean => VITALS.some((vital) => topics.has(vital));

export function* draftsOf(facts: readonly Fact[]): Work<Draft[]> {
  const drafts: Draft[] = [];
  for (const stretch of yield* stretchesOf(facts)) {
    yield;
    const current = drafts.at(-1);
    if (!current || startsAnother(current, stretch)) {
      checkCharacterCount(drafts.push(stretch));
      continue;
    }
    if (stretch.title?.style === 'stated' || (!current.title && hasVitals(stretch))) {
      current.title = stretch.title;
    }
    for (const fact of stretch.facts) add(current, fact);
  }
  return drafts;
}

/** Cuts at every line that might be a name, and wherever a characteristic comes round again. */
function* stretchesOf(facts: readonly Fact[]): Work<Draft[]> {
  const stretches: Draft[] = [];
  let current: Draft | undefined;
  for (const fact of facts) {
    yield;
    if (fact.kind === 'unread') continue;
    if (fact.kind === 'title' && current?.facts.length === 0) {
      current.title = likelierName(current.title, fact);
      continue;
    }
    const repeats =
      fact.kind === 'attribute' && STATS.includes(fact.which) && current?.topics.has(fact.which);
    if (!current || repeats || fact.kind === 'title') {
      current = { title: undefined, facts: [], topics: new Set() };
      stretches.push(current);
    }
    if (fact.kind === 'title') current.title = fact;
    else add(current, fact);
  }
  return stretches;
}

const WEIGHTS = { stated: 2, heading: 1, plain: 0, caption: 0 };

/** A name comes after the chapter's title, and before its own description. */
function likelierName(earlier: Title | undefined, later: Title): Title {
  if (!earlier || earlier.text.endsWith(':')) return later;
  const advantage = WEIGHTS[later.style] - WEIGHTS[earlier.style];
  return advantage > 0 || (advantage === 0 && (later.afterGap || later.style !== 'plain'))
    ? later
    : earlier;
}

function startsAnother(current: Draft, next: Draft): boolean {
  const { title, topics } = next;
  if (title?.style === 'stated') {
    return current.title?.style === 'stated' || repeatsVitals(current, next);
  }
  if (!title || repeatsVitals(current, next)) return true;
  if (next.facts.length === 0 || !current.title) return false;

  const standsApart = title.afterGap === true || title.style === 'heading';
  const repeats = [...topics].some((topic) => current.topics.has(topic));

  const isComplete = current.facts.some(({ kind }) => kind === 'entry');
  // Under a stat block, more skills are its own. Between plain lists, a title is the next name.
  if (hasVitals(next)) return isComplete && (standsApart || hasStats(next));
  if (hasVitals(current)) return standsApart && repeats;
  return (
    title.style !== 'caption' && title.style === current.title.style && (standsApart || repeats)
  );
}

function repeatsVitals(current: Draft, next: Draft): boolean {
  return VITALS.some((vital) => current.topics.has(vital) && next.topics.has(vital));
}

function add(draft: Draft, fact: Fact): void {
  if (draft.facts.push(fact) > BOUNDS.factsPerCharacter) {
    refuseTooMuch(BOUNDS.factsPerCharacter, 'entry for a character', 'entries for a character');
  }
  if (fact.kind === 'attribute') draft.topics.add(fact.which);
  if (fact.kind === 'entry') draft.topics.add(`entry ${nameKey(fact.name)}`);
}
