import {
  InteractionResponseType as Response,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type APIInteractionResponse,
  type REST,
  type RawFile,
} from 'discord.js';
import { clip } from '../common/text.js';
import type { Reply, Suggestion } from '../dispatch/reply.js';
import { hasCode, hasStatus } from './api.js';
import type { Packer, Parcel } from './attachments.js';
import { toMessageData, toModalData } from './message.js';

const FOLLOWS = { data: toMessageData({ text: 'That took a while. The answer follows.' }) };
const NOT_TAKEN: MessageReply = {
  kind: 'post',
  private: true,
  message: {
    text: 'Discord would not take my reply. Anything that you rolled or changed stands, and rolls are in /history.',
  },
};

/** The ways to answer one interaction. */
export interface Responder {
  /** Says that the answer will follow, in a way that shows the channel nothing. */
  readonly acknowledge: () => Promise<void>;
  /** For when time is nearly up: responds with what there is, unless a response has gone. */
  readonly playForTime: () => void;
  readonly send: (reply: Reply) => Promise<void>;
  readonly suggest: (suggestions: readonly Suggestion[]) => Promise<void>;
}

type MessageReply = Extract<Reply, { message: unknown }>;

export function responderFor(rest: REST, interaction: APIInteraction, pack: Packer): Responder {
  const { id, token, application_id: appId } = interaction;
  const isOnMessage = interaction.message !== undefined;
  /** Discord takes only one first response. */
  let first: Promise<void> | undefined;
  let deferred = false;

  async function respond(body: APIInteractionResponse, files?: RawFile[]): Promise<void> {
    try {
      await rest.post(Routes.interactionCallback(id, token), { body, files, auth: false });
    } catch (error) {
      // A retry is told this when the first try landed, and only Discord's receipt was lost.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  function acknowledge(): Promise<void> {
    if (first) return first;
    deferred = true;
    return (first = respond(
      isOnMessage
        ? { type: Response.DeferredMessageUpdate }
        : {
            type: Response.DeferredChannelMessageWithSource,
            data: { flags: MessageFlags.Ephemeral },
          },
    ));
  }

  function suggest(suggestions: readonly Suggestion[]): Promise<void> {
    const choices = suggestions.map(({ label, value }) => ({
      name: clip(label, 100),
      value: clip(value, 100),
    }));
    const type = Response.ApplicationCommandAutocompleteResult;
    return (first ??= respond({ type, data: { choices } }));
  }

  async function edit({ data, files }: Parcel): Promise<void> {
    await rest.patch(Routes.webhookMessage(appId, token), { body: data, files, auth: false });
  }

  async function deliver(reply: MessageReply): Promise<void> {
    const { data, files } = await pack(reply.message);
    const isPrivate = reply.kind === 'post' && reply.private;
    const body = isPrivate ? { ...data, flags: MessageFlags.Ephemeral as const } : data;
    if (!deferred) {
      const type =
        reply.kind === 'update' ? Response.UpdateMessage : Response.ChannelMessageWithSource;
      return (first = respond({ type, data: body }, files));
    }

    await first;
    if (reply.kind === 'update' || (isPrivate && !isOnMessage)) return edit({ data, files });
    // Until the private placeholder is filled, a follow-up would take its place and its privacy.
    if (!isOnMessage) await edit(FOLLOWS);
    await rest.post(Routes.webhook(appId, token), { body, files, auth: false });
  }

  return {
    acknowledge,
    suggest,

    playForTime() {
      const isAutocomplete = interaction.type === InteractionType.ApplicationCommandAutocomplete;
      // A failure is reported when the answer itself comes to be sent.
      (isAutocomplete ? suggest([]) : acknowledge()).catch(() => undefined);
    },

    async send(reply) {
      if (reply.kind === 'silence') return;
      if (reply.kind === 'form') {
        return (first = respond({ type: Response.Modal, data: toModalData(reply.form) }));
      }
      try {
        await deliver(reply);
      } catch (error) {
        // Too big for this server, say, or stopped by its word filter.
        const isRefused = hasStatus(error, 400) || hasStatus(error, 413);
        if (isRefused) await deliver(NOT_TAKEN).catch(() => undefined);
        throw error;
      }
    },
  };
}
