import { refuse } from '../common/refusal.js';
import { schemaOf, type InputOf, type Shape } from './options.js';
import type { Reply } from './reply.js';
import type { ComponentRequest, Origin } from './request.js';

const SEPARATOR = ':';

export const UNKNOWN_COMPONENT = 'That button is not one that I know. Run the command again.';

/**
 * The address of a button, menu or form: a name, and the ids that it carries. Posted buttons
 * outlive releases, so neither the name nor the order of its arguments may change.
 */
export interface Address<Args extends Shape> {
  readonly name: string;
  readonly write: (args: InputOf<Args>) => string;
  readonly read: (customId: string) => InputOf<Args>;
}

export interface Component<World> {
  readonly name: string;
  readonly run: (request: ComponentRequest, world: World) => Reply | Promise<Reply>;
}

export function address<Args extends Shape>(name: string, shape: Args): Address<Args> {
  const schema = schemaOf(shape);
  const keys = Object.keys(shape);
  return {
    name,
    write: (args: Record<string, unknown>) =>
      [name, ...keys.map((key) => args[key])].join(SEPARATOR),
    read(customId) {
      const [, ...values] = customId.split(SEPARATOR);
      const parsed = schema.safeParse(Object.fromEntries(keys.map((key, i) => [key, values[i]])));
      return parsed.data ?? refuse(UNKNOWN_COMPONENT);
    },
  };
}

/** What answers at an address. `value` is the menu option picked, or the form's text. */
export function component<Args extends Shape, World>(
  at: Address<Args>,
  run: (
    input: InputOf<Args> & { readonly value: string },
    origin: Origin,
    world: World,
  ) => Reply | Promise<Reply>,
): Component<World> {
  return {
    name: at.name,
    run: ({ customId, value, origin }, world) =>
      run({ ...at.read(customId), value }, origin, world),
  };
}

export function componentName(customId: string): string {
  return customId.split(SEPARATOR, 1).join('');
}
