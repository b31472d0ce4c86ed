import type { Dispatcher } from '../dispatch/dispatcher.js';
import type { Origin } from '../dispatch/request.js';
import { parseLine } from './line.js';

/** Tab completion, in readline's form: the candidates, and the end of the line that they replace. */
export async function complete(
  line: string,
  dispatcher: Dispatcher,
  origin: Origin,
): Promise<[string[], string]> {
  const starting = (candidates: readonly string[], typed: string): string[] =>
    candidates.filter((each) => each.toLowerCase().startsWith(typed.toLowerCase()));

  const paths = starting(
    [...dispatcher.commands.keys()].map((path) => `/${path} `),
    line,
  );
  const { path, texts, options } = parseLine(line, dispatcher.commands);
  const known = dispatcher.commands.get(path)?.options;
  if (!known || !line.startsWith(`/${path} `)) return [paths, line];

  const [focused, typed] = texts.at(-1) ?? ['', ''];
  const option = known.find(({ name }) => name === focused);
  if (option && line.endsWith(`${focused}:${typed}`)) {
    const suggested = await dispatcher.suggest({
      kind: 'suggestion',
      origin,
      path,
      options,
      focused,
    });
    const fixed = option.type === 'boolean' ? ['true', 'false'] : option.choices;
    const values = starting(fixed ?? suggested.map(({ value }) => value), typed);
    if (values.length > 0) return [values.map((value) => `${value} `), typed];
  }

  const word = line.slice(line.lastIndexOf(' ') + 1);
  const unused = known.filter(({ name }) => !line.includes(` ${name}:`));
  return [
    starting(
      unused.map(({ name }) => `${name}:`),
      word,
    ),
    word,
  ];
}
