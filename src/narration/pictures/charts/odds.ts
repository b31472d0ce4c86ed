import type { ReadingName } from '../../../rules/percentile/house-rules.js';
import { pictureOf, type Picture } from '../picture.js';
import { curvesPanel } from './curves.js';
import { damagePanel, type DamageView } from './damage.js';
import { gridPanel } from './grid.js';

interface OddsView {
  readonly chance: number;
  readonly reading: ReadingName;
  readonly damage?: DamageView;
}

/** Discord shrinks a tall picture, so all three panels keep within one and a half widths. */
export function oddsPicture({ chance, reading, damage }: OddsView): Picture {
  const panels = [gridPanel(chance, reading, 20), curvesPanel(chance, reading)];
  if (damage) panels.push(damagePanel(damage, 162));
  return pictureOf('odds.png', ...panels);
}
