import { allOf } from '../../../common/text.js';
import { nameKey } from '../../names.js';
import { NOT_KEPT, type Attribute, type Fact, type FactOf } from '../text/facts.js';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const TWICE = 'It is given twice, and the first is kept.';

/** One character's facts, with an account of what was inferred from them and what was left out. */
export class Ledger {
  readonly faults = new Map<Fact, string | undefined>();
  readonly #sentences = new Set<string>();
  readonly #lists = new Map<string, string[]>();
  readonly #facts: readonly Fact[];

  constructor(facts: readonly Fact[]) {
    this.#facts = facts;
  }

  all<Kind extends Fact['kind']>(kind: Kind): FactOf<Kind>[] {
    return this.#facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);
  }

  note(sentence: string): void {
    this.#sentences.add(sentence);
  }

  /** All the items under one heading make one note, which keeps a preview short. */
  list(heading: string, item: string): void {
    const items = this.#lists.get(heading) ?? [];
    items.push(item);
    this.#lists.set(heading, items);
  }

  get notes(): string[] {
    const lists = [...this.#lists].map(([heading, items]) => `${heading}: ${allOf(items)}.`);
    return [...this.#sentences, ...lists];
  }

  reject(fact: Fact, reason?: string): undefined {
    const earlier = this.faults.get(fact);
    this.faults.set(
      fact,
      earlier && reason && !earlier.includes(reason) ? `${earlier} ${reason}` : (earlier ?? reason),
    );
    return undefined;
  }

  /** The value if it is in range. Otherwise the fact is reported, and nothing is rounded or capped. */
  within(
    fact: Fact,
    what: string,
    value: number | undefined,
    { min, max }: Range,
  ): number | undefined {
    if (value === undefined || (Number.isInteger(value) && min <= value && value <= max)) {
      return value;
    }
    return this.reject(fact, `${what} must be a whole number from ${min} to ${max}.`);
  }

  first<Found extends Fact>(
    facts: readonly Found[],
    valueOf: (fact: Found) => unknown,
  ): Found | undefined {
    const [first, ...others] = facts;
    for (const other of others) {
      if (first && valueOf(other) !== valueOf(first)) this.reject(other, TWICE);
    }
    return first;
  }

  attribute(names: readonly Attribute[], what: string, range: Range): number | undefined {
    const facts = this.all('attribute').filter(({ which }) => names.includes(which));
    const fact = this.first(facts, ({ value }) => value);
    if (fact?.note) this.note(fact.note);
    return fact && this.within(fact, what, fact.value, range);
  }

  /** Reports the facts that belong to the other system. */
  refuseAll(foreign: (fact: Fact) => boolean): void {
    for (const fact of this.#facts.filter(foreign)) this.reject(fact, NOT_KEPT);
  }

  /** One entry a name: `Spear attack 50%` and `Spear parry 40%` make one weapon. */
  entries(wanted: (entry: FactOf<'entry'>) => boolean = () => true): FactOf<'entry'>[] {
    const byName = new Map<string, FactOf<'entry'>>();
    for (const entry of this.all('entry').filter(wanted)) {
      this.#addModifier(entry);
      const key = nameKey(entry.name);
      const earlier = byName.get(key);
      const known = new Map(Object.entries(earlier?.figures ?? {}));
      if (!earlier) {
        byName.set(key, entry);
      } else if (
        Object.entries(entry.figures).some(
          ([figure, value]) => (known.get(figure) ?? value) !== value,
        )
      ) {
        this.reject(entry, TWICE);
      } else {
        Object.assign(earlier.figures, entry.figures);
      }
    }
    return [...byName.values()];
  }

  #addModifier({ name, figures }: FactOf<'entry'>): void {
    const { value = 0, modifier } = figures;
    if (modifier === undefined) return;
    figures.value = value + modifier;
    delete figures.modifier;
    this.list('Modifier added in', name);
  }
}

type Defined<Values> = { [Key in keyof Values]?: Exclude<Values[Key], undefined> };

/** Leaves out the keys with no value, as JSON would. */
export function defined<Values extends object>(values: Values): Defined<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Defined<Values>;
}
