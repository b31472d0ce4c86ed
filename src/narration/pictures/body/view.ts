import type { BodyName, Location, LocationId } from '../../../rules/percentile/bodies.js';
import { locationName } from '../../../sheets/locations.js';

export interface Points {
  readonly left: number;
  readonly full: number;
}

export type LocationState = 'unhurt' | 'wounded' | 'disabled' | 'severed';

export interface LocationView {
  readonly id: LocationId;
  readonly points?: Points;
  readonly armour?: number;
  readonly state: LocationState;
  /** The names of the weapons stuck there. */
  readonly stuck: readonly string[];
}

/** What one audience may see of a body. For a foe, players get no total, points or armour. */
export interface BodyView {
  readonly body: BodyName;
  readonly total?: Points;
  /** Such as `Badly wounded · dying`. */
  readonly state: string;
  readonly locations: readonly LocationView[];
}

/** A location as the rules define it and as the audience sees it. */
export type SeenLocation = Location & LocationView;

export const nameOf = ({ id }: SeenLocation): string => locationName(id);

/** With a true minus sign, which is harder to overlook than a hyphen. */
export const fraction = ({ left, full }: Points): string => `${left}/${full}`.replace('-', '−');
