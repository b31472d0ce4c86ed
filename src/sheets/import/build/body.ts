import { spaced } from '../../../common/text.js';
import { BODIES, BODY_NAMES, locationHitPoints, type BodyName } from '../../../rules/index.js';
import { MIDDLING, hitPointsOf } from '../../derived.js';
import type { PercentileSheet } from '../../sheet.js';
import type { FactOf } from '../text/facts.js';
import { TWICE, defined, type Ledger } from './ledger.js';
import { RANGES } from './ranges.js';

type Row = FactOf<'location'>;
type Anatomy = Pick<PercentileSheet, 'body' | 'armour' | 'locations'>;

/** The body, and whatever its location table says that the sheet would not derive by itself. */
export function anatomyOf(sheet: PercentileSheet, ledger: Ledger): Anatomy {
  const rows = ledger.all('location');
  const stated = ledger.first(ledger.all('body'), ({ body }) => body)?.body;
  const body = stated ?? likeliestBody(rows);
  if (!stated && body !== 'humanoid') ledger.note(`Its hit locations make its body ${body}.`);

  const printed = printedLocations(rows, body, ledger);
  const armours = new Set(BODIES[body].map(({ id }) => printed[id]?.armour));
  const [everywhere] = armours.size === 1 ? armours : [];
  const worn = ledger.attribute(['armour'], 'Armour', RANGES.armour);
  const armour = everywhere ?? worn ?? 0;
  if (worn !== undefined && worn !== armour) {
    ledger.note(`Its hit locations give armour ${armour}, which was used rather than ${worn}.`);
  }
  if (rows.some(({ missileRoll }) => missileRoll)) {
    ledger.note('Its separate d20 rolls for missiles were left out.');
  }

  const total = hitPointsOf(sheet) ?? MIDDLING.hitPoints;
  const locations: Anatomy['locations'] = {};
  for (const location of BODIES[body]) {
    const own = printed[location.id];
    const overrides = defined({
      armour: own?.armour === armour ? undefined : own?.armour,
      hitPoints: own?.hitPoints === locationHitPoints(total, location) ? undefined : own?.hitPoints,
    });
    if (Object.keys(overrides).length > 0) locations[location.id] = overrides;
  }
  return { body, armour, locations };
}

/** The first body with the most of these locations; their d20 rolls settle a tie. */
function likeliestBody(rows: readonly Row[]): BodyName {
  const fit = (body: BodyName): number =>
    rows
      .flatMap((row) =>
        BODIES[body]
          .filter(({ id }) => row.ids.includes(id))
          .map(({ from }) => (from === row.d20?.from ? 101 : 100)),
      )
      .reduce((sum, points) => sum + points, 0);
  return BODY_NAMES.reduce((best, body) => (fit(body) > fit(best) ? body : best));
}

function printedLocations(
  rows: readonly Row[],
  body: BodyName,
  ledger: Ledger,
): Anatomy['locations'] {
  const printed: Anatomy['locations'] = {};
  for (const row of rows) {
    const places = BODIES[body].filter(({ id }) => row.ids.includes(id));
    if (places.length === 0) ledger.reject(row, `A ${spaced(body)} body has no such location.`);
    const figures = defined({
      armour: ledger.within(row, 'Armour', row.armour, RANGES.armour),
      hitPoints: ledger.within(row, 'Hit points', row.hitPoints, RANGES.hitPoints),
    });
    for (const { id, from, to } of places) {
      const kept = { ...figures, ...printed[id] };
      if ((figures.armour ?? kept.armour) !== kept.armour) ledger.reject(row, TWICE);
      if ((figures.hitPoints ?? kept.hitPoints) !== kept.hitPoints) ledger.reject(row, TWICE);
      printed[id] = kept;
      if (places.length === 1 && row.d20 && (row.d20.from !== from || row.d20.to !== to)) {
        ledger.note(`Its d20 rolls differ from the ${body} table, which is the one used.`);
      }
    }
  }
  return printed;
}
