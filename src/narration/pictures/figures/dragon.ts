import { pair, type Figure, type Shape } from './figure.js';

const WING: Shape = {
  outline: `M12 96 L60 100 L104 46 L100 28 L114 42 C160 40 204 62 228 110 Q200 98 184 136
    Q156 116 134 156 Q108 130 80 156 Q52 128 12 134 Z`,
  detail: 'M110 50 Q162 76 184 136 M110 50 Q130 100 134 156 M110 50 Q92 100 80 156',
  pin: [152, 108],
};

const FORELEG: Shape = {
  outline: `M10 76 L28 73 L32 56 L27 46 L35 50 L38 40 L42 50 L51 46 L43 58 L39 81 Q28 90 12 92 Z`,
  pin: [38, 70],
};

const HIND_LEG: Shape = {
  outline: `M10 158 C26 152 42 158 49 171 L43 192 L52 198 L62 198 L55 204 L60 213 L49 208 L46 218
    L41 206 L31 196 L33 179 L10 184 Z`,
  pin: [39, 182],
};

export const DRAGON: Figure = {
  seenFrom: 'above',
  top: 56,
  zoom: 0.75,
  pieces: [
    ...pair('foreleg', FORELEG, [3, 0]),
    ...pair('hind-leg', HIND_LEG, [3, 4.5]),
    ...pair('wing', WING, [3, 3.5]),
    {
      id: 'tail',
      card: [2, 4.5],
      outline: `M-11 186 L11 186 C12 204 8 216 14 227 C22 240 42 241 58 234 L54 225 L80 225 L65 247
        L61 240 C40 254 10 252 -2 234 C-11 220 -10 206 -11 186 Z`,
      pin: [16, 237],
    },
    {
      id: 'hindquarters',
      card: [1, 4.5],
      outline:
        'M-16 134 L16 134 C14 150 21 164 18 176 Q16 188 0 196 Q-16 188 -18 176 C-21 164 -14 150 -16 134 Z',
      detail: 'M-4 148 l4 5 l4 -5 M-4 174 l4 5 l4 -5',
      pin: [-10, 168],
    },
    {
      id: 'forequarters',
      card: [2, 0],
      outline: 'M-9 68 L9 68 C22 78 23 104 17 134 L0 141 L-17 134 C-23 104 -22 78 -9 68 Z',
      detail: 'M-4 86 l4 5 l4 -5 M-4 100 l4 5 l4 -5 M-4 114 l4 5 l4 -5',
      pin: [9, 96],
    },
    {
      id: 'head',
      card: [1, 0],
      outline: `M-6 0 Q0 -3 6 0 L9 14 L18 25 L17 33 L26 56 L9 42 C7 52 8 60 10 70 L0 76 L-10 70
        C-8 60 -7 52 -9 42 L-26 56 L-17 33 L-18 25 L-9 14 Z`,
      detail: 'M4 19 l7 6 M-4 19 l-7 6',
      pin: [-4, 35],
    },
  ],
};
