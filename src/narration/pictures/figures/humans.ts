import { pair, type Figure, type Shape } from './figure.js';

const HEAD: Shape = {
  outline: `M0 2 C10 2 16 9 16 19 C19 19 18 28 15 28 C14 33 11 36 9 38 L10 50 L-10 50 L-9 38
    C-11 36 -14 33 -15 28 C-18 28 -19 19 -16 19 C-16 9 -10 2 0 2 Z`,
  pin: [-4, 20],
};

const CHEST: Shape = {
  outline: `M-10 45 Q0 49 10 45 C16 50 24 51 31 53 C30 62 31 72 30 79 C28 90 24 97 23 105
    Q0 99 -23 105 C-24 97 -28 90 -30 79 C-31 72 -30 62 -31 53 C-24 51 -16 50 -10 45 Z`,
  pin: [12, 66],
};

const ABDOMEN: Shape = {
  outline: `M-23 100 L23 100 C22 112 25 120 27 130 C18 136 10 143 4 151 L-4 151
    C-10 143 -18 136 -27 130 C-25 120 -22 112 -23 100 Z`,
  pin: [-8, 128],
};

const ARM: Shape = {
  outline: `M29 52 C42 53 47 62 48 74 C52 82 54 92 55 100 C62 110 63 124 66 136 L74 143
    Q76 148 71 146 L73 157 Q71 164 64 162 C58 158 56 148 57 140 C52 130 44 120 42 106
    C37 98 33 88 28 78 Z`,
  pin: [48, 100],
};

const LEG: Shape = {
  outline: `M26 126 C33 146 34 172 31 196 C37 212 34 234 31 256 L41 265 Q43 271 36 271
    L21 271 Q17 269 20 256 C18 238 11 220 14 198 C8 182 4 166 2 146 Z`,
  pin: [22, 194],
};

const WING: Shape = {
  outline: `M16 60 C26 40 30 14 48 -2 C62 -14 82 -22 100 -24 Q100 -10 90 -2 L101 -4
    Q100 12 88 19 L100 20 Q96 35 83 38 L94 43 Q87 55 74 54 L82 63 Q72 71 61 65 L63 76
    Q46 78 30 70 Z`,
  detail: 'M90 -2 L62 12 M88 19 L58 25 M83 38 L55 36 M74 54 L51 45',
  pin: [68, 2],
};

export const HUMAN: Figure = {
  seenFrom: 'behind',
  top: 0,
  zoom: 0.92,
  pieces: [
    ...pair('leg', LEG, [3, 3.6]),
    ...pair('arm', ARM, [3, 1.2]),
    { ...ABDOMEN, id: 'abdomen', card: [0, 2.4] },
    { ...HEAD, id: 'head', card: [0, 0] },
    { ...CHEST, id: 'chest', card: [3, 0] },
  ],
};

export const WINGED_HUMAN: Figure = {
  seenFrom: 'behind',
  top: 58,
  zoom: 0.84,
  pieces: [
    ...pair('wing', WING, [3, 0.6]),
    ...pair('leg', LEG, [3, 4.2]),
    ...pair('arm', { ...ARM, pin: [59, 130] }, [3, 3]),
    { ...ABDOMEN, id: 'abdomen', card: [0, 1.8], pin: [-8, 114] },
    { ...HEAD, id: 'head', card: [1.5, 0], pin: [0, 18] },
    { ...CHEST, id: 'chest', card: [3, 1.8], pin: [8, 84] },
  ],
};
