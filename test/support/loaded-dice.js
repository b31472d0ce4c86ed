// Preloaded into a bot's process, so that its dice fall as a file says: `d100:20 d6:4`.
import crypto from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

crypto.randomInt = (_lowest, above) => {
  const [next, ...rest] = readFileSync(process.env.LOADED_DICE, 'utf8').trim().split(/\s+/);
  const [die, face] = next.split(':');
  if (die !== `d${above - 1}`) {
    throw new Error(`rolled a d${above - 1} where the script has “${next}”`);
  }
  writeFileSync(process.env.LOADED_DICE, rest.join(' '));
  return Number(face);
};
syncBuiltinESMExports();
