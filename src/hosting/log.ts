import { pino, type DestinationStream, type Logger } from 'pino';

/**
 * Errors are cut down to these fields. Whole, Discord's would print the interaction's token and
 * the reply, and a database's the row, which may be a hidden roll.
 */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack } = error;
  const code = 'code' in error ? error.code : undefined;
  // An API's own words may quote what was sent to it.
  if ('status' in error) return { type: name, status: error.status, code };
  return { type: name, message, code, stack };
}

export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describe } }, destination);
}
