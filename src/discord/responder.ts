import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  InteractionResponseType as Response,
  MessageFlags,
  Routes,
  type APIInteraction,
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  type REST,
  type RawFile,
} from 'discord.js';
import { clip } from '../common/text.js';
import type { Attachment, Message, Reply, Suggestion } from '../dispatch/reply.js';
import { toMessageData, toModalData } from './message.js';

/** Under the least that Discord allows any server, with room for a second file. */
const COMPRESS_ABOVE_BYTES = 4 * 2 ** 20;

/** The ways to answer one interaction. */
export interface Responder {
  /** Says, privately, that the answer will follow. */
  readonly acknowledge: () => Promise<void>;
  readonly send: (reply: Reply) => Promise<void>;
  readonly suggest: (suggestions: readonly Suggestion[]) => Promise<void>;
}

export function responderFor(
  rest: REST,
  { id, token, application_id: appId }: APIInteraction,
): Responder {
  let acknowledged = false;

  async function respond(body: APIInteractionResponse, files?: RawFile[]): Promise<void> {
    await rest.post(Routes.interactionCallback(id, token), { body, files, auth: false });
  }

  return {
    async acknowledge() {
      await respond({
        type: Response.DeferredChannelMessageWithSource,
        data: { flags: MessageFlags.Ephemeral },
      });
      acknowledged = true;
    },

    async send(reply) {
      if (reply.kind === 'silence') return;
      if (reply.kind === 'form')
        return respond({ type: Response.Modal, data: toModalData(reply.form) });

      const { data, files } = await prepare(reply.message);
      if (acknowledged) {
        await rest.patch(Routes.webhookMessage(appId, token), { body: data, files, auth: false });
      } else if (reply.kind === 'update') {
        await respond({ type: Response.UpdateMessage, data }, files);
      } else {
        const flags = reply.private ? MessageFlags.Ephemeral : undefined;
        await respond({ type: Response.ChannelMessageWithSource, data: { ...data, flags } }, files);
      }
    },

    suggest(suggestions) {
      const choices = suggestions.map(({ label, value }) => ({
        name: clip(label, 100),
        value: clip(value, 100),
      }));
      return respond({ type: Response.ApplicationCommandAutocompleteResult, data: { choices } });
    },
  };
}

async function prepare(
  message: Message,
): Promise<{ data: APIInteractionResponseCallbackData; files?: RawFile[] }> {
  if (!message.files?.length) return { data: toMessageData(message) };
  const files = await Promise.all(message.files.map(load));
  return { data: toMessageData({ ...message, files }), files };
}

async function load(file: Attachment): Promise<Attachment & RawFile> {
  const data = await file.content();
  if (data.length <= COMPRESS_ABOVE_BYTES) return { ...file, data };
  return { ...file, name: `${file.name}.gz`, data: await promisify(gzip)(data) };
}
