import type { CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './schema.js';

type Argument = string | number | null;

/**
 * A query that is built once, for the few that every roll runs: building one costs more than
 * SQLite takes to run it. `build` is given stand-ins, so it may only pass its arguments on as values.
 */
export function prepared<Args extends Readonly<Record<keyof Args, Argument>>, Row>(
  build: (db: Db, args: Args) => { compile: () => CompiledQuery<Row> },
): (db: Db, args: Args) => Promise<QueryResult<Row>> {
  const byDialect = new Map<unknown, CompiledQuery<Row>>();

  return (db, args) => {
    const dialect = db.getExecutor().adapter.constructor;
    let query = byDialect.get(dialect);
    if (!query) {
      const standIns = Object.fromEntries(Object.keys(args).map((name) => [name, Symbol(name)]));
      query = build(db, standIns as unknown as Args).compile();
      byDialect.set(dialect, query);
    }
    const parameters = query.parameters.map((each) =>
      typeof each === 'symbol' ? args[each.description as keyof Args] : each,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
