type Given<Values> = { [Key in keyof Values]?: Exclude<Values[Key], undefined> };

/** The properties that have a value, for laying options over saved values with a spread. */
export function given<Values extends object>(values: Values): Given<Values> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Given<Values>;
}
