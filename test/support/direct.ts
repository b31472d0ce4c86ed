import { COMMANDS } from '../../commands/index.js';
import { toRequest } from '../../src/discord/interaction.js';
import { toMessageData, toModalData } from '../../src/discord/message.js';
import { commandsJson } from '../../src/discord/registration.js';
import { createDispatcher } from '../../src/dispatch/dispatcher.js';
import { messageFaults, modalFaults } from './discord/limits.js';
import { Member } from './discord/member.js';
import { snowflake } from './discord/stand-in.js';

const REGISTERED = new Map([['global', commandsJson(COMMANDS, 'global')]]);

/**
 * The bot without sockets, throttle or drawing, for tests that need thousands of commands. Replies
 * are still held to Discord's limits, and a crash is thrown to the test.
 */
export function directTable(store, roller) {
  const files = new Map();
  let crash;
  const dispatcher = createDispatcher(
    COMMANDS,
    { store, roller, historyDays: 90 },
    (error) => (crash = error),
  );

  async function respond(request) {
    if (request.kind === 'suggestion') {
      const choices = (await dispatcher.suggest(request)).map(({ label, value }) => ({
        name: label,
        value,
      }));
      return { type: 8, data: { choices }, faults: [] };
    }
    const { reply } = await dispatcher.answer(request);
    if (reply.kind === 'form') {
      const data = toModalData(reply.form);
      return { type: 9, data, faults: modalFaults(data) };
    }
    const data = JSON.parse(JSON.stringify(toMessageData(reply.message)));
    const attached = new Map(reply.message.files?.map(({ name, content }) => [name, content]));
    const faults = messageFaults(data, [...attached.keys()]);
    return {
      type: reply.kind === 'update' ? 7 : 4,
      data,
      files: attached,
      private: reply.private ?? true,
      faults,
    };
  }

  async function interact(partial) {
    const interaction = { id: snowflake(), ...partial };
    const { faults, ...response } = await respond(
      toRequest(interaction, async ({ id }) => files.get(id), Date.now()),
    );
    if (crash) throw crash;
    if (faults.length > 0) throw new Error(`Discord would refuse this: ${faults.join('; ')}`);
    return { interaction, files: new Map(), ...response };
  }

  const discord = { commands: REGISTERED, files, origin: 'direct:', interact };
  const member = (name, options) => new Member(discord, name, options);
  return {
    store,
    dice: roller,
    member,
    ann: member('Ann'),
    ben: member('Ben'),
    gm: member('Gwen'),
  };
}
