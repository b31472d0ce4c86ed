import type { APIInteraction, REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Answer, Dispatcher } from '../dispatch/dispatcher.js';
import { privately } from '../dispatch/reply.js';
import type { Request } from '../dispatch/request.js';
import { toRequest, type Downloader } from './interaction.js';
import { responderFor, type Responder } from './responder.js';
import { THROTTLED, createThrottle } from './throttle.js';

/** Where interactions are taken in and answered. */
export interface Desk {
  readonly receive: (interaction: APIInteraction) => void;
  /** Resolves when everything received so far has been answered. */
  readonly drain: () => Promise<void>;
}

export interface DeskParts {
  readonly rest: REST;
  readonly dispatcher: Dispatcher;
  readonly download: Downloader;
  readonly log: Logger;
}

export function createDesk({ rest, dispatcher, download, log }: DeskParts): Desk {
  const underWay = new Map<string, Promise<void>>();
  const mayRun = createThrottle();

  function answer(request: Request, responder: Responder): Answer | Promise<Answer> {
    const { user, at } = request.origin;
    if (mayRun(user.id, at)) return dispatcher.answer(request, responder.acknowledge);
    return { name: 'throttled', outcome: 'refused', reply: privately({ text: THROTTLED }) };
  }

  async function handle(interaction: APIInteraction): Promise<void> {
    const request = toRequest(interaction, download);
    if (!request) return;
    const responder = responderFor(rest, interaction);
    if (request.kind === 'suggestion') return responder.suggest(await dispatcher.suggest(request));

    const { name, outcome, reply } = await answer(request, responder);
    await responder.send(reply);
    // Never the options or the reply: either may be a secret.
    log.debug(
      { interaction: interaction.id, command: name, outcome, ms: Date.now() - request.origin.at },
      'Answered',
    );
  }

  return {
    receive(interaction) {
      const { id } = interaction;
      // A resumed gateway replays events. The journal catches those that have been answered.
      if (underWay.has(id)) return;
      const work = handle(interaction)
        .catch((error: unknown) =>
          log.warn({ err: error, interaction: id }, 'A reply did not reach Discord'),
        )
        .finally(() => underWay.delete(id));
      underWay.set(id, work);
    },
    async drain() {
      await Promise.all(underWay.values());
    },
  };
}
