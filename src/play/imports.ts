import { refuse } from '../common/refusal.js';
import { clip } from '../common/text.js';
import { UNHURT, type BodyName } from '../rules/index.js';
import type { SheetImport } from '../sheets/import/index.js';
import { named } from '../sheets/names.js';
import type { Sheet } from '../sheets/sheet.js';
import { insertCharacter, updateCharacter } from '../store/characters.js';
import {
  deletePendingImport,
  pendingImport,
  savePendingImport,
  type ImportDraft,
} from '../store/imports.js';
import { checkRoomFor, ownCharacterById, ownCharacterNames, useCharacter } from './characters.js';
import type { Scene } from './scene.js';

/** An import that awaits Save or Cancel. */
export interface Preview extends ImportDraft {
  readonly id: string;
  /** The user's characters that saving would replace. */
  readonly replaces: readonly string[];
}

const UNREAD_KEPT = 500;

/** Keeps what was read until the user decides, in the place of any earlier import of theirs. */
export function stageImport(scene: Scene, { characters, unread }: SheetImport): Promise<Preview> {
  const kept = unread
    .slice(0, UNREAD_KEPT)
    .map((each) => ({ ...each, text: clip(each.text, 200) }));
  return stage(scene, scene.id, { characters, unread: kept, unreadCount: unread.length });
}

async function stage(scene: Scene, id: string, draft: ImportDraft): Promise<Preview> {
  const preview = await previewOf(scene, id, draft);
  await savePendingImport(scene.db, { userId: scene.user.id, id, at: scene.at, draft });
  return preview;
}

async function previewOf(scene: Scene, id: string, draft: ImportDraft): Promise<Preview> {
  const existing = await ownCharacterNames(scene);
  const replaces = draft.characters.flatMap(({ sheet }) => named(existing, sheet.name)?.name ?? []);
  checkRoomFor(draft.characters.length - replaces.length, existing.length);
  return { ...draft, id, replaces };
}

async function draftOf({ db, user }: Scene, id: string): Promise<ImportDraft> {
  return (
    (await pendingImport(db, user.id, id)) ??
    refuse(
      'That import has been saved, cancelled or overtaken by another. Run /character import again.',
    )
  );
}

export async function stagedImport(scene: Scene, id: string): Promise<Preview> {
  return previewOf(scene, id, await draftOf(scene, id));
}

export async function chooseBody(
  scene: Scene,
  id: string,
  index: number,
  body: BodyName,
): Promise<Preview> {
  const draft = await draftOf(scene, id);
  const characters = draft.characters.map((each, at) =>
    at === index && each.sheet.system === 'percentile'
      ? { ...each, sheet: { ...each.sheet, body } }
      : each,
  );
  return stage(scene, id, { ...draft, characters });
}

/** A replaced character keeps their wounds and their place in fights. The first becomes active. */
export async function saveImport(scene: Scene, id: string): Promise<Sheet[]> {
  const sheets = (await stagedImport(scene, id)).characters.map(({ sheet }) => sheet);
  const existing = await ownCharacterNames(scene);
  for (const sheet of sheets) {
    const old = named(existing, sheet.name);
    if (old) await replaceSheet(scene, old.id, sheet);
    const saved = old ?? (await insertCharacter(scene.db, scene.user.id, sheet));
    if (sheet === sheets[0]) await useCharacter(scene, saved.id);
  }
  await deletePendingImport(scene.db, scene.user.id);
  return sheets;
}

async function replaceSheet(scene: Scene, id: string, sheet: Sheet): Promise<void> {
  const old = await ownCharacterById(scene, id);
  if (old.sheet.system === sheet.system) return updateCharacter(scene.db, id, { sheet });
  if (old.fightingIn !== null) {
    refuse(`${old.sheet.name} is in a fight, and cannot change system until they leave it.`);
  }
  // Wounds and weapons mean nothing in the other system.
  return updateCharacter(scene.db, id, { sheet, wounds: UNHURT, habits: { recent: [] } });
}

export async function cancelImport(scene: Scene, id: string): Promise<void> {
  await draftOf(scene, id);
  await deletePendingImport(scene.db, scene.user.id);
}
