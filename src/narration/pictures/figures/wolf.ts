import type { Figure } from './figure.js';

export const WOLF: Figure = {
  seenFrom: 'its right',
  top: 58,
  zoom: 1.15,
  pieces: [
    {
      id: 'left-hind-leg',
      card: [1, 4],
      outline: `M-62 62 L-30 66 C-28 82 -36 94 -42 104 L-34 126 Q-22 127 -22 135 L-41 135 L-55 104
        C-52 92 -62 80 -62 62 Z`,
      pin: [-42, 117],
    },
    {
      id: 'left-foreleg',
      card: [3, 4],
      outline: `M36 70 L60 66 C62 84 68 104 78 126 Q90 127 90 135 L71 135 C60 116 46 96 36 70 Z`,
      pin: [67, 114],
    },
    {
      id: 'hindquarters',
      card: [0.4, 0],
      outline: `M-14 36 L-14 83 C-26 79 -34 75 -44 76 C-62 82 -80 74 -81 55 C-92 66 -94 82 -106 92
        Q-118 102 -134 100 C-126 92 -126 80 -118 68 C-108 52 -94 42 -76 39 C-58 30 -36 37 -14 36 Z`,
      pin: [-54, 45],
    },
    {
      id: 'forequarters',
      card: [1.5, 0],
      outline: `M-14 36 C4 34 18 28 34 26 L68 56 C66 72 56 86 40 89 C22 92 4 88 -14 83 Z`,
      pin: [4, 52],
    },
    {
      id: 'right-hind-leg',
      card: [0, 4],
      outline: `M-81 62 C-76 50 -52 52 -48 68 C-48 86 -66 98 -80 108 L-82 126 Q-71 127 -71 135
        L-91 135 L-93 103 C-82 92 -82 78 -81 62 Z`,
      pin: [-86, 117],
    },
    {
      id: 'right-foreleg',
      card: [2, 4],
      outline: `M18 70 C20 56 42 56 44 70 C42 88 37 106 37 126 Q48 127 48 135 L27 135
        C25 114 21 92 18 70 Z`,
      pin: [31, 116],
    },
    {
      id: 'head',
      card: [2.6, 0],
      outline: `M32 26 C44 22 54 16 64 14 L68 -3 L79 12 C88 13 94 18 98 24 L120 31 Q122 37 116 40
        L98 41 L112 45 Q108 50 94 49 C86 50 80 52 77 58 L76 66 L71 62 L67 72 L62 64 L56 66
        C46 56 36 42 32 26 Z`,
      detail: 'M86 24 l6 3',
      pin: [68, 34],
    },
  ],
};
