const BUSY = 5;
const FULL = 13;
const IOERR_WRITE = 778;

/** SQLite's extended result code, whose low byte is the primary one. */
function codeOf(error: unknown): number {
  return error instanceof Error && 'sqliteExtendedCode' in error
    ? Number(error.sqliteExtendedCode)
    : 0;
}

export const isLocked = (error: unknown): boolean => codeOf(error) % 256 === BUSY;

/** A commit that fails like this never reached the disk. One that fails later, in syncing, may have. */
export const isFailedWrite = (error: unknown): boolean =>
  [FULL, IOERR_WRITE].includes(codeOf(error));
