export interface Person {
  readonly id: string;
  /** As others see it here: a nickname, if they have one. */
  readonly name: string;
}

export interface Place {
  /** Absent in direct messages. */
  readonly guildId: string | undefined;
  /** The channel or thread. */
  readonly channelId: string;
  /** A table is a channel with its threads: this is the channel. */
  readonly tableId: string;
  readonly isPrivateThread: boolean;
}

/** Who asked, where and when. */
export interface Origin {
  /** Unique to the interaction, and the same if it is delivered twice. */
  readonly id: string;
  /** When it arrived, in milliseconds since the epoch. */
  readonly at: number;
  readonly user: Person;
  readonly managesServer: boolean;
  readonly place: Place;
}

/** A file given as an option. Nothing is fetched until `read` is called. */
export interface Upload {
  readonly name: string;
  readonly read: () => Promise<Uint8Array>;
}

export type RawOptions = Readonly<Record<string, unknown>>;

export interface CommandRequest {
  readonly kind: 'command';
  readonly origin: Origin;
  /** Such as `attack` or `skill set`. */
  readonly path: string;
  /** By the names that users see, and not yet validated. */
  readonly options: RawOptions;
}

/** A button pressed, a menu option picked, or a form sent. */
export interface ComponentRequest {
  readonly kind: 'component';
  readonly origin: Origin;
  readonly customId: string;
  /** The option picked or the text entered. Empty for a button. */
  readonly value: string;
}

export type Request = CommandRequest | ComponentRequest;

/** A command that is still being typed. Other options may be missing or nonsense. */
export interface SuggestionRequest extends Omit<CommandRequest, 'kind'> {
  readonly kind: 'suggestion';
  readonly focused: string;
}
