import { pair, type Figure, type Shape } from './figure.js';

const WING: Shape = {
  outline: `M14 46 C34 42 42 20 66 14 C96 8 130 8 162 0 Q158 14 138 21 L160 21 Q152 35 130 37
    L150 42 Q138 53 118 51 L134 61 Q120 69 102 63 L113 76 Q98 81 84 72 L89 87 Q74 89 64 79
    L64 93 Q50 93 43 83 L38 94 Q24 92 14 84 Z`,
  detail: `M138 21 L100 26 M130 37 L96 35 M118 51 L88 43 M102 63 L78 50 M84 72 L66 54
    M64 79 L54 58 M43 83 L40 62`,
  pin: [76, 28],
};

const LEG: Shape = {
  outline: `M8 98 L23 92 C34 100 40 110 40 120 L50 134 L64 133 L68 140 L55 140 L63 149 L60 156
    L50 144 L47 156 L41 153 L43 139 L32 125 C20 122 12 112 8 98 Z`,
  pin: [35, 118],
};

export const BIRD: Figure = {
  seenFrom: 'behind',
  top: 56,
  zoom: 1,
  pieces: [
    ...pair('wing', WING, [3, 0]),
    ...pair('leg', LEG, [3, 3.2]),
    {
      id: 'body',
      card: [1.5, 4.2],
      outline: `M-14 38 L14 38 C26 50 27 74 21 94 C18 106 12 114 10 122 L27 160 L15 158 L11 168
        L0 162 L-11 168 L-15 158 L-27 160 L-10 122 C-12 114 -18 106 -21 94 C-27 74 -26 50 -14 38 Z`,
      detail: 'M15 158 L6 130 M-15 158 L-6 130',
      pin: [0, 100],
    },
    {
      id: 'head',
      card: [1.5, 0],
      outline: `M-16 46 C-12 34 -15 22 -11 14 C-6 4 10 4 16 11 C26 11 31 18 28 27 Q23 22 14 25
        C11 32 13 38 16 46 L8 44 L0 52 L-8 44 Z`,
      detail: 'M5 14 l6 2',
      pin: [-3, 22],
    },
  ],
};
