import {
  describeOptions,
  parseOptions,
  schemaOf,
  type InputOf,
  type OptionInfo,
  type Shape,
} from './options.js';
import type { Component } from './component.js';
import type { Reply, Suggestion } from './reply.js';
import type { Origin, RawOptions } from './request.js';

/** `World` is whatever the handlers need from outside: the dispatcher only hands it on. */
export type Handler<Input, World, Result = Reply> = (
  input: Input,
  origin: Origin,
  world: World,
) => Result | Promise<Result>;

export interface Typing {
  /** What stands in the option so far. */
  readonly typed: string;
  readonly options: RawOptions;
}

export type Suggester<World> = Handler<Typing, World, readonly Suggestion[]>;

export interface CommandDeclaration<Options extends Shape, World> {
  readonly name: string;
  readonly description: string;
  /** Each schema gives the handler's types, Discord's command JSON and `/help`. */
  readonly options: Options;
  readonly suggest?: { readonly [Key in keyof Options]?: Suggester<World> };
  /** Slow work is acknowledged first, and is always answered privately. */
  readonly slow?: (input: InputOf<Options>) => boolean;
  readonly run: Handler<InputOf<Options>, World>;
  readonly components?: readonly Component<World>[];
}

export interface Command<World> {
  readonly name: string;
  readonly description: string;
  readonly options: readonly (OptionInfo & { readonly suggest: Suggester<World> | undefined })[];
  readonly components: readonly Component<World>[];
  /** Validates the options, and returns the work that they ask for. */
  readonly accept: (options: RawOptions) => {
    readonly slow: boolean;
    readonly run: (origin: Origin, world: World) => Reply | Promise<Reply>;
  };
}

export interface Group<World> {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly Command<World>[];
}

/** What Discord lists after a slash. */
export type SlashCommand<World> = Command<World> | Group<World>;

export function declareCommand<Options extends Shape, World>(
  declaration: CommandDeclaration<Options, World>,
): Command<World> {
  const { name, description, suggest, slow, run, components = [] } = declaration;
  const schema = schemaOf(declaration.options);
  const options = describeOptions(declaration.options).map((option) => ({
    ...option,
    suggest: suggest?.[option.key],
  }));
  return {
    name,
    description,
    options,
    components,
    accept(given) {
      const input = parseOptions(schema, options, given);
      return { slow: slow?.(input) ?? false, run: (origin, world) => run(input, origin, world) };
    },
  };
}

/** Every command that can be run, by its path: `attack`, `skill set`. */
export function byPath<World>(
  slashes: readonly SlashCommand<World>[],
): Map<string, Command<World>> {
  return new Map(
    slashes.flatMap((slash): [string, Command<World>][] =>
      'subcommands' in slash
        ? slash.subcommands.map((sub) => [`${slash.name} ${sub.name}`, sub])
        : [[slash.name, slash]],
    ),
  );
}
