import { LIMITS } from '../common/limits.js';
import { Refusal, refuse } from '../common/refusal.js';
import type { Downloader } from './interaction.js';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT_MS = 10_000;

const TOO_BIG = `That file is over the limit of ${LIMITS.importBytes / 2 ** 20} MiB. Attach only the characters' text, or split it up.`;
const FAILED =
  'I could not download that file from Discord. Attach it again, or leave “file” out and paste its text.';

/** Fetches attachments from Discord's own hosts, or from the origin of a configured API, and nowhere else. */
export function downloader(apiUrl: string | undefined, timeLimitMs = TIME_LIMIT_MS): Downloader {
  const allowed = [...DISCORD_ORIGINS, ...(apiUrl ? [new URL(apiUrl).origin] : [])];
  return async ({ url, size }) => {
    if (!URL.canParse(url) || !allowed.includes(new URL(url).origin)) {
      refuse(
        'That file is not hosted by Discord, so I will not fetch it. Attach it to the command.',
      );
    }
    if (size > LIMITS.importBytes) refuse(TOO_BIG);
    try {
      const response = await fetch(url, {
        redirect: 'error',
        signal: AbortSignal.timeout(timeLimitMs),
      });
      if (response.ok && response.body) return await readWithinLimit(response.body);
      await response.body?.cancel();
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    return refuse(FAILED);
  };
}

/** The declared size is only a claim, so the bytes are counted as they come. */
async function readWithinLimit(body: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > LIMITS.importBytes) refuse(TOO_BIG);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
