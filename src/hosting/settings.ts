import { z } from 'zod';
import { Fatal } from '../common/fatal.js';

/** discord.js wants `…/api`, and adds the version itself. */
function apiRoot(url: string): string {
  const root = url.replace(/\/+$/, '').replace(/\/v\d+$/, '');
  return new URL(root).pathname === '/' ? `${root}/api` : root;
}

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

// Each message finishes the sentence "NAME must be …". None repeats the value, which may be a secret.
const schema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_GUILD_ID: z.string().regex(/^\d+$/, "a server's id, which is all digits").optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'an http or https address' })
    .transform(apiRoot)
    .optional(),
  DATABASE_URL: z.string().default('data/onethrow.db'),
  HISTORY_DAYS: z.coerce
    .number('a whole number of days')
    .int('a whole number of days')
    .min(1, 'at least 1')
    .default(90),
  LOG_LEVEL: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

/** A setting that is empty counts as not set, as `.env.example` leaves them. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const set = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(set));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Fatal(`${String(issue?.path[0])} must be ${issue?.message}.`);
}
