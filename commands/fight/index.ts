import { condition, damage, guard, heal } from './fighters.js';
import { add, end, join, remove, start } from './roster.js';
import { next, status, undo } from './turns.js';

export const fight = {
  name: 'fight',
  description: 'Run a fight: turns, wounds and undo',
  subcommands: [start, join, add, remove, guard, next, status, damage, heal, condition, undo, end],
};
