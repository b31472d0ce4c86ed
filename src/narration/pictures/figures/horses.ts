import type { Figure, Piece, Shape } from './figure.js';

const LEG_ROW = 4.4;

const FAR_LEGS: readonly Piece[] = [
  {
    id: 'left-hind-leg',
    card: [1, LEG_ROW],
    outline: `M-54 150 L-26 156 C-26 168 -32 176 -36 183 C-33 191 -29 199 -25 205 L-18 214
      L-32 214 L-34 206 C-38 198 -43 191 -47 184 C-45 174 -52 164 -54 150 Z`,
    pin: [-33, 198],
  },
  {
    id: 'left-foreleg',
    card: [3, LEG_ROW],
    outline: `M36 144 C50 146 62 154 74 162 Q79 166 77 172 C75 180 72 186 70 192 L68 203
      L57 195 L62 188 L67 172 C56 170 44 168 32 164 Z`,
    pin: [69, 182],
  },
];

const NEAR_LEGS: readonly Piece[] = [
  {
    id: 'right-hind-leg',
    card: [0, LEG_ROW],
    outline: `M-75 150 C-70 140 -48 140 -43 153 C-44 166 -56 174 -64 184 C-67 191 -68 198 -67 205
      L-62 214 L-76 214 L-76 204 C-76 196 -77 188 -78 180 C-72 172 -76 160 -75 150 Z`,
    pin: [-72, 196],
  },
  {
    id: 'right-foreleg',
    card: [2, LEG_ROW],
    outline: `M17 154 C19 143 38 143 40 154 C39 166 35 176 35 184 C34 192 33 198 34 205 L39 214
      L25 214 L24 204 C25 197 25 191 24 184 C22 174 17 166 17 154 Z`,
    pin: [29, 196],
  },
];

const HINDQUARTERS: Shape = {
  outline: `M-14 126 L-14 169 C-24 168 -34 165 -44 165 C-60 168 -74 160 -76 146 Q-77 138 -74 132
    C-82 136 -80 150 -83 162 C-86 174 -94 180 -104 182 C-96 170 -97 158 -96 146
    C-94 126 -82 116 -67 123 Q-61 118 -53 118 C-38 116 -28 124 -14 126 Z`,
  pin: [-50, 130],
};

const FOREQUARTERS: Shape = {
  outline: `M-14 126 C0 127 10 124 18 114 L48 120 C56 134 56 150 47 160 C36 170 10 171 -14 169 Z`,
  pin: [44, 138],
};

export const CENTAUR: Figure = {
  seenFrom: 'its right',
  top: -18,
  zoom: 1.19,
  pieces: [
    ...FAR_LEGS,
    { ...HINDQUARTERS, id: 'hindquarters', card: [0, 1.2] },
    { ...FOREQUARTERS, id: 'forequarters', card: [3, 2.1] },
    ...NEAR_LEGS,
    {
      id: 'left-arm',
      card: [3, 0],
      outline: `M48 66 C56 63 60 67 63 72 L61 60 L59 52 Q58 44 64 44 Q71 44 69 53 C71 62 73 74 71 83
        Q69 89 62 87 L48 80 Z`,
      pin: [66, 70],
    },
    {
      id: 'right-arm',
      card: [0, 0.2],
      outline: `M18 66 L18 81 L5 92 L11 105 Q18 108 16 114 Q11 119 6 112 C1 106 -5 98 -6 91
        C-3 82 6 68 18 66 Z`,
      pin: [2, 85],
    },
    {
      id: 'head',
      card: [1, 0],
      outline: `M33 32 C41 32 45 37 45 43 L48 49 L45 50 C45 56 43 58 39 58 L39 66 L27 66 L28 57
        Q22 60 16 57 C24 50 18 33 33 32 Z`,
      detail: 'M39 44 h3',
      pin: [30, 44],
    },
    {
      id: 'chest',
      card: [3, 1.05],
      outline: `M27 62 Q33 66 39 62 L52 67 C53 80 48 90 46 100 C45 108 47 114 49 122 Q34 128 17 116
        C22 108 22 102 21 98 C18 88 14 78 15 67 Z`,
      pin: [36, 100],
    },
  ],
};

export const WINGED_HORSE: Figure = {
  seenFrom: 'its right',
  top: -4,
  zoom: 1.13,
  pieces: [
    {
      id: 'left-wing',
      card: [2, 0],
      outline: `M4 126 C-10 106 -14 80 -10 56 Q-2 60 2 70 L4 56 Q13 62 14 74 L19 64 C30 80 28 104 22 122 Z`,
      pin: [12, 84],
    },
    ...FAR_LEGS,
    { ...HINDQUARTERS, id: 'hindquarters', card: [0, 1.15] },
    { ...FOREQUARTERS, id: 'forequarters', card: [3, 2.2] },
    ...NEAR_LEGS,
    {
      id: 'head',
      card: [3, 0],
      outline: `M17 116 L22 104 L20 101 L28 93 L27 89 L37 82 L38 78 L50 73 L54 61 L60 73
        C68 78 76 90 85 99 Q87 108 78 109 C72 106 66 103 59 101 C53 106 51 116 51 127
        Q32 128 17 116 Z`,
      detail: 'M63 85 l4 2 M50 79 C40 88 32 100 27 112',
      pin: [54, 90],
    },
    {
      id: 'right-wing',
      card: [0.7, 0],
      outline: `M16 136 C2 142 -10 136 -18 128 L-12 124 Q-28 126 -36 116 L-28 112 Q-46 112 -54 100
        L-42 98 Q-62 94 -68 80 L-54 81 Q-70 72 -74 57 C-50 68 -22 72 -6 90 C6 102 16 118 16 136 Z`,
      detail: 'M-12 124 L-2 122 M-28 112 L-10 111 M-42 98 L-18 100 M-54 81 L-32 88',
      pin: [-22, 86],
    },
  ],
};
