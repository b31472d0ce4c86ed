import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ChannelType,
  InteractionType,
  PermissionFlagsBits,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData as CommandData,
  type APIInteraction,
  type APIModalSubmission,
  type APIUser,
} from 'discord.js';
import { tidy } from '../common/text.js';
import type {
  Origin,
  Person,
  Place,
  Request,
  SuggestionRequest,
  Upload,
} from '../dispatch/request.js';

// This reads Discord's own payload rather than discord.js's cached objects. The payload is the
// same however the app is installed, so threads and user installs need no intent and no cache.

export type Downloader = (attachment: APIAttachment) => Promise<Uint8Array>;

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

/** Nothing for a kind of interaction that no command of ours gives rise to. */
export function toRequest(
  interaction: APIInteraction,
  download: Downloader,
  at: number,
): Request | SuggestionRequest | undefined {
  const origin = originOf(interaction, at);
  if (!origin) return undefined;
  switch (interaction.type) {
    case InteractionType.ApplicationCommand: {
      if (interaction.data.type !== ApplicationCommandType.ChatInput) return undefined;
      const { path, options } = readCommand(interaction.data, download);
      return { kind: 'command', origin, path, options };
    }
    case InteractionType.ApplicationCommandAutocomplete:
      return {
        kind: 'suggestion',
        origin,
        ...readCommand(interaction.data as CommandData, download),
      };
    case InteractionType.MessageComponent: {
      const { data } = interaction;
      return {
        kind: 'component',
        origin,
        customId: data.custom_id,
        value: ('values' in data && data.values[0]) || '',
      };
    }
    case InteractionType.ModalSubmit:
      return {
        kind: 'component',
        origin,
        customId: interaction.data.custom_id,
        value: textOf(interaction.data),
      };
    default:
      return undefined;
  }
}

function originOf(
  { id, member, user = member?.user, channel, guild_id: guildId }: APIInteraction,
  at: number,
): Origin | undefined {
  if (!user || !channel) return undefined;
  // For an ordinary channel the parent is its category, which is no table.
  const parentId =
    THREADS.includes(channel.type) && 'parent_id' in channel ? channel.parent_id : undefined;
  const place: Place = {
    guildId,
    channelId: channel.id,
    tableId: parentId ?? channel.id,
    isPrivateThread: channel.type === ChannelType.PrivateThread,
  };
  const managesServer = (BigInt(member?.permissions ?? 0) & MANAGES_SERVER) !== 0n;
  return { id, at, user: personOf(user, member?.nick), managesServer, place };
}

function personOf(
  { id, username, global_name: shownAs }: APIUser,
  nick: string | null | undefined,
): Person {
  return { id, name: tidy(nick ?? shownAs ?? username) || 'Someone' };
}

function readCommand(
  data: CommandData,
  download: Downloader,
): { path: string; options: Record<string, unknown>; focused: string } {
  const [first] = data.options ?? [];
  const sub = first?.type === OptionType.Subcommand ? first : undefined;
  const given: readonly APIApplicationCommandInteractionDataOption[] = (sub ?? data).options ?? [];
  const valueOf = (option: (typeof given)[number]): unknown => {
    if (option.type === OptionType.User) {
      const user = data.resolved?.users?.[option.value];
      return user && personOf(user, data.resolved?.members?.[option.value]?.nick);
    }
    if (option.type === OptionType.Attachment) {
      const attachment = data.resolved?.attachments?.[option.value];
      return (
        attachment &&
        ({ name: attachment.filename, read: () => download(attachment) } satisfies Upload)
      );
    }
    return 'value' in option ? option.value : undefined;
  };
  return {
    path: sub ? `${data.name} ${sub.name}` : data.name,
    options: Object.fromEntries(given.map((option) => [option.name, valueOf(option)])),
    focused: given.find((option) => 'focused' in option && option.focused)?.name ?? '',
  };
}

function textOf({ components: [first] }: APIModalSubmission): string {
  const input = first && 'component' in first ? first.component : undefined;
  return input && 'value' in input && typeof input.value === 'string' ? input.value : '';
}
