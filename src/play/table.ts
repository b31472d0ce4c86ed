import { refuse } from '../common/refusal.js';
import type { Person } from '../dispatch/request.js';
import { DEFAULT_RULES, type HouseRules } from '../rules/index.js';
import { saveSettings } from '../store/tables.js';
import type { Scene } from './scene.js';

export function requireGm({ isGm, table }: Scene, toDo: string): void {
  if (isGm) return;
  const wayOut = table.gmId ? 'See /table show.' : 'The seat is empty: take it with /table gm.';
  refuse(`Only this table's GM can ${toDo}. ${wayOut}`);
}

/** Anyone may take an empty seat. The GM, or someone with Manage Server, hands it to another. */
export async function seatGm(scene: Scene, gm: Person): Promise<void> {
  const { db, table, user, isGm, managesServer } = scene;
  if (table.gmId === gm.id) refuse(`${gm.name} is the GM here already.`);
  if (!isGm && !managesServer) {
    if (table.gmId) {
      refuse(
        'This table has a GM. Only they, or someone with Manage Server, can hand the seat on.',
      );
    }
    if (gm.id !== user.id) {
      refuse(`You can take an empty seat only for yourself. Ask ${gm.name} to run /table gm.`);
    }
  }
  await saveSettings(db, { ...table.own, gmId: gm.id });
}

export async function vacateSeat({ db, table, isGm, managesServer }: Scene): Promise<void> {
  if (!table.gmId) refuse("The GM's seat is empty already.");
  if (!isGm && !managesServer) {
    refuse('Only the GM, or someone with Manage Server, can empty the seat.');
  }
  await saveSettings(db, { ...table.own, gmId: null });
}

/** Changes the table's rules, or the server's defaults, and returns those now in force here. */
export async function changeRules(
  scene: Scene,
  changes: Partial<HouseRules>,
  forServer: boolean,
): Promise<HouseRules> {
  const { db, table } = scene;
  const { own, server } = table;
  if (!forServer) {
    if (table.gmId) requireGm(scene, 'change its rules');
    await saveSettings(db, { ...own, rules: { ...own.rules, ...changes } });
    return { ...table.rules, ...changes };
  }
  if (!server) refuse('There is no server here. Leave “server” out to set the rules of this chat.');
  if (!scene.managesServer) refuse("Setting the server's default rules needs Manage Server.");
  await saveSettings(db, { ...server, rules: { ...server.rules, ...changes } });
  return { ...DEFAULT_RULES, ...server.rules, ...changes, ...own.rules };
}
