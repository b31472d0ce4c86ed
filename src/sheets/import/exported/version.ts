import { refuse } from '../../../common/refusal.js';

export function checkVersion(version: number, newest: number): void {
  if (version <= newest) return;
  refuse(
    `That export is version ${version}, from a newer Onethrow; this one reads up to version ` +
      `${newest}. Ask whoever runs the bot to update it.`,
  );
}
