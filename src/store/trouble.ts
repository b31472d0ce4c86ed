import { Fatal } from '../common/fatal.js';

/** Node's own messages for these repeat a path or an address, and say little. */
const CAUSES: Record<string, string> = {
  EACCES: 'this user is not allowed to write there',
  EPERM: 'this user is not allowed to write there',
  EROFS: 'it is on a read-only file system',
  ENOSPC: 'the disk is full',
  ENOENT: 'there is no such folder or socket',
  ENOTDIR: 'a file stands where a folder should be',
  ECONNREFUSED: 'the server refused the connection',
  ENOTFOUND: 'its host name is unknown',
  EAI_AGAIN: 'its host name could not be looked up',
  ERR_INVALID_URL: 'its address is not a valid URL, so percent-encode any symbols in the password',
};

/** One sentence for whoever runs the bot: "Cannot `action`: cause." */
export function cannot(action: string, error: unknown): Fatal {
  if (error instanceof Fatal) return error;
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = CAUSES[code] ?? (error instanceof Error ? error.message || code : String(error));
  return new Fatal(`Cannot ${action}: ${cause.replace(/\s+/g, ' ').replace(/\.$/, '')}.`);
}
