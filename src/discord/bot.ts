import { once } from 'node:events';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  type APIInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import { Fatal } from '../common/fatal.js';
import type { SlashCommand } from '../dispatch/command.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { createDesk } from './desk.js';
import { downloader } from './download.js';
import { inviteLinks, register } from './registration.js';

export interface DiscordSettings {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly guildId: string | undefined;
}

export interface Bot {
  /** Rejects with a {@link Fatal} if Discord ends the connection for good. */
  readonly lost: Promise<never>;
  /** Takes no more interactions, answers those under way, and disconnects. */
  readonly stop: () => Promise<void>;
}

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: reset the token in the Developer Portal and set it again.';

export async function startBot(
  settings: DiscordSettings,
  commands: readonly SlashCommand<never>[],
  dispatcher: Dispatcher,
  log: Logger,
): Promise<Bot> {
  const { token, apiUrl, guildId } = settings;
  const client = new Client({
    // Interactions arrive without any intent, and carry all that we need.
    intents: [],
    shards: 'auto',
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
    }),
    rest: apiUrl ? { api: apiUrl } : {},
  });
  const desk = createDesk({ rest: client.rest, dispatcher, download: downloader(apiUrl), log });
  const receive = (interaction: APIInteraction): void => desk.receive(interaction);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ err: error, shard }, 'The gateway failed'),
  );

  // discord.js goes on calling itself ready after this, and never reconnects.
  const lost = new Promise<never>((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }) => {
      const reason =
        code === Number(GatewayCloseCodes.AuthenticationFailed)
          ? TOKEN_REJECTED
          : `Discord closed the gateway for good, with code ${code}.`;
      reject(new Fatal(reason));
    });
  });

  async function stop(): Promise<void> {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, receive);
    await desk.drain();
    await client.destroy();
  }

  try {
    await Promise.race([
      lost,
      Promise.all([once(client, Events.ClientReady), client.login(token)]),
    ]);
    const applicationId = client.application?.id ?? '';
    const changed = await register(client.rest, commands, { applicationId, guildId });
    log.info(changed ? 'Registered the commands' : 'The commands are up to date');
    log.info({ invite: inviteLinks(applicationId) }, 'Ready');
    return { lost, stop };
  } catch (error) {
    await stop();
    throw explain(error);
  }
}

function explain(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof Fatal) return error;
  if ('code' in error && error.code === DiscordjsErrorCodes.TokenInvalid)
    return new Fatal(TOKEN_REJECTED);
  return new Fatal(`Could not start on Discord: ${error.message}.`);
}
