import { LIMITS } from '../common/limits.js';
import { given } from '../common/objects.js';
import { refuse } from '../common/refusal.js';
import { capitalise, oneOf, spaced } from '../common/text.js';
import {
  BODIES,
  LOCATION_IDS,
  locationAt,
  type BodyName,
  type LocationId,
} from '../rules/index.js';
import { pickByName } from './names.js';
import type { PercentileSheet, Sheet } from './sheet.js';
import { typedNumber } from './typed.js';

export function locationName(location: LocationId): string {
  return capitalise(spaced(location));
}

export function locationsOf(body: BodyName): { id: LocationId; name: string }[] {
  return BODIES[body].map(({ id }) => ({ id, name: locationName(id) }));
}

/** The location that a user means on this character's body, by its name or a face of the d20. */
export function locationNamed(sheet: Sheet, query: string): LocationId {
  if (sheet.system === 'rapidfire') refuse('Rapidfire has no hit locations. Leave “location” out.');
  const d20 = typedNumber('location', query, { min: 1, max: 20 });
  if (d20 !== undefined) return locationAt(sheet.body, d20).id;
  const locations = locationsOf(sheet.body);
  return pickByName(locations, spaced(query), {
    missing: `A ${sheet.body} body has no location like`,
    wayOut: `Choose ${oneOf(locations.map(({ id }) => spaced(id)))}.`,
  }).id;
}

type Override = NonNullable<PercentileSheet['locations'][LocationId]>;

/** Changes locations' overrides. `undefined` lifts one, and a location with none left is dropped. */
function overriding(
  sheet: PercentileSheet,
  ids: readonly LocationId[],
  change: Override,
): PercentileSheet {
  const entries = LOCATION_IDS.map((id): [LocationId, Override] => [
    id,
    given({ ...sheet.locations[id], ...(ids.includes(id) && change) }),
  ]);
  return {
    ...sheet,
    locations: Object.fromEntries(entries.filter(([, each]) => Object.keys(each).length > 0)),
  };
}

/** Sets the armour at one location, or with none, everywhere. */
export function withArmour(sheet: Sheet, armour: number, query: string | undefined): Sheet {
  const location = query === undefined ? undefined : locationNamed(sheet, query);
  if (sheet.system === 'rapidfire') {
    if (armour > LIMITS.rapidfireNumber) {
      refuse(`Rapidfire armour can be at most ${LIMITS.rapidfireNumber}.`);
    }
    return { ...sheet, armour };
  }
  if (location) return overriding(sheet, [location], { armour });
  return { ...overriding(sheet, LOCATION_IDS, { armour: undefined }), armour };
}

/** 0 goes back to the derived value. */
export function withLocationHitPoints(sheet: Sheet, query: string, hitPoints: number): Sheet {
  const location = locationNamed(sheet, query);
  return sheet.system === 'percentile'
    ? overriding(sheet, [location], { hitPoints: hitPoints || undefined })
    : sheet;
}
