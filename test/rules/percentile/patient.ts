import { UNHURT, effectsOf, wound } from '../../../src/rules/index.js';

export const HUMAN = {
  body: 'humanoid',
  hitPoints: 15,
  locations: {
    'right-leg': 5,
    'left-leg': 5,
    abdomen: 5,
    chest: 6,
    'right-arm': 4,
    'left-arm': 4,
    head: 5,
  },
};

/** The wounds left by blows such as `'4 head, 2'`, where the second has no location. */
export function after(blows, physique = HUMAN) {
  return blows.split(', ').reduce((wounds, blow) => {
    const [damage, location] = blow.split(' ');
    return wound(physique, wounds, Number(damage), location);
  }, UNHURT);
}

export function kindsOf(wounds, physique = HUMAN) {
  return effectsOf(physique, wounds).map(({ kind }) => kind);
}
