import { z } from 'zod';
import { address, component } from '../../src/dispatch/component.js';
import { privately, publicly, type Button } from '../../src/dispatch/reply.js';
import { retell } from '../../src/narration/rolls/secrets.js';
import { reveal, viewBlind } from '../../src/play/journal.js';
import { act, look } from '../../src/play/scene.js';

const REVEAL = address('reveal', { entry: z.string() });
const VIEW = address('view', { entry: z.string() });

export function revealButton(entry: string, label = 'Reveal'): Button {
  return { id: REVEAL.write({ entry }), label, style: 'primary' };
}

export function viewButton(entry: string, label = 'View'): Button {
  return { id: VIEW.write({ entry }), label, style: 'primary' };
}

export const secretButtons = [
  component(
    REVEAL,
    act(async (scene, { entry }) => publicly(retell(await reveal(scene, entry), 'revealed'))),
  ),
  component(
    VIEW,
    look(async (scene, { entry }) => {
      const roll = await viewBlind(scene, entry);
      const buttons = roll.revealedAt === null ? [revealButton(entry)] : [];
      return privately({ ...retell(roll, 'viewed'), buttons });
    }),
  ),
];
