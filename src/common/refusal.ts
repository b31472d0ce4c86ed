/**
 * Something the user asked for that cannot be done, as opposed to a crash. The message is plain
 * text that names the cause and the way out. It is shown privately, and nothing is changed.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** Throws a {@link Refusal}, so that it can stand in an expression: `found ?? refuse('…')`. */
export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Load that is being shed. To the user it is a refusal like any other; metrics count it apart. */
export class Busy extends Refusal {
  constructor() {
    super('I am too busy to answer in time, so nothing was rolled or changed. Please try again.');
  }
}
