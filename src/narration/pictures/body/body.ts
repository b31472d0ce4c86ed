import { BODIES } from '../../../rules/percentile/bodies.js';
import { pictureOf, type Picture } from '../picture.js';
import { anatomyPanel } from './anatomy.js';
import { healthPanel } from './health.js';
import { stuckPanels } from './stuck.js';
import type { BodyView, SeenLocation } from './view.js';

export function bodyPicture(view: BodyView): Picture {
  const locations = BODIES[view.body].map((location): SeenLocation => ({
    state: 'unhurt',
    stuck: [],
    ...location,
    ...view.locations.find(({ id }) => id === location.id),
  }));
  return pictureOf(
    'body.png',
    healthPanel(view),
    anatomyPanel(view.body, locations),
    ...stuckPanels(locations),
  );
}
