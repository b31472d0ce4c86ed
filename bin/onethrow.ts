#!/usr/bin/env node
import { once } from 'node:events';
import { config as loadDotEnv } from 'dotenv';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.js';
import { Fatal } from '../src/common/fatal.js';
import { createDispatcher, type Dispatcher } from '../src/dispatch/dispatcher.js';
import { createLog } from '../src/hosting/log.js';
import { keepPruning } from '../src/hosting/pruning.js';
import { readSettings, type Settings } from '../src/hosting/settings.js';
import { practise } from '../src/practice/terminal.js';
import { secureRoller } from '../src/rules/index.js';
import { IN_MEMORY, openStore } from '../src/store/open.js';
import type { Store } from '../src/store/store.js';

const USAGE = `Usage: onethrow [command]

  serve      Register the commands if they changed, and serve Discord
  practice   Try the commands in this terminal; nothing is saved

With no command: serve if DISCORD_TOKEN is set, and otherwise practice.
Settings come from the environment and from .env; see .env.example.`;

const HOW_TO_GET_A_TOKEN = `To play in Discord, Onethrow needs a bot token:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token, and copy the token.
  3. Copy .env.example to .env, set DISCORD_TOKEN there, and start again.
`;

function dispatcherFor(store: Store, settings: Settings, log: Logger): Dispatcher {
  const world = { store, roller: secureRoller, historyDays: settings.HISTORY_DAYS };
  return createDispatcher(COMMANDS, world, (err, about) =>
    log.error({ err, ...about }, 'A command crashed'),
  );
}

async function serve(settings: Settings): Promise<void> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId } = settings;
  if (!token)
    throw new Fatal('DISCORD_TOKEN is not set: put your bot token in .env, as .env.example shows.');
  const log = createLog(settings.LOG_LEVEL);
  const signalled = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  const store = await openStore(settings.DATABASE_URL).catch((error: Error) => {
    throw new Fatal(`Cannot open the database that DATABASE_URL names: ${error.message}.`);
  });
  const stopping = new AbortController();
  const pruning = keepPruning(store, settings.HISTORY_DAYS, log, stopping.signal);
  try {
    // Practice has no use for discord.js, which takes a while to load.
    const { startBot } = await import('../src/discord/bot.js');
    const bot = await startBot(
      { token, apiUrl, guildId },
      COMMANDS,
      dispatcherFor(store, settings, log),
      log,
    );
    await Promise.race([signalled, bot.lost]).finally(bot.stop);
    log.info('Stopped');
  } finally {
    stopping.abort();
    await pruning;
    await store.close();
  }
}

async function practice(settings: Settings): Promise<void> {
  const store = await openStore(IN_MEMORY);
  await practise(
    dispatcherFor(store, settings, createLog('error', process.stderr)),
    process.stdin,
    process.stdout,
  );
  await store.close();
}

async function main([command]: string[]): Promise<void> {
  loadDotEnv({ quiet: true });
  const settings = readSettings(process.env);
  switch (command) {
    case 'serve':
      return serve(settings);
    case 'practice':
      return practice(settings);
    case undefined:
      if (settings.DISCORD_TOKEN) return serve(settings);
      process.stdout.write(`${HOW_TO_GET_A_TOKEN}\n`);
      return practice(settings);
    case 'help':
    case '--help':
    case '-h':
      return void process.stdout.write(`${USAGE}\n`);
    default:
      throw new Fatal(`There is no command “${command}”.\n\n${USAGE}`);
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Fatal)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
