import type { ArtPaint } from '../art-paints'
import {
  along,
  arc,
  bays,
  body,
  box,
  cut,
  disc,
  glow,
  leafy,
  light,
  line,
  lines,
  part,
  plus,
  polar,
  round,
  shade,
  slats,
  spokes,
  trim,
  wash,
  type Part,
  type PropArt,
} from './pen'

const bedding = (x: number, y: number, w: number, h: number, blanket: ArtPaint): Part[] => [
  part('linen', box(x, y, w, h, 1.2)),
  shade(box(x + 1.9, y + 1.7, w - 3.2, 4, 1.6)),
  part('linen', box(x + 1.6, y + 1.2, w - 3.2, 4, 1.6)),
  part(blanket, box(x - 0.3, y + 7.4, w + 0.6, h - 7.4, 1)),
  shade(`M${x + w} ${y + 10}V${y + h}H${x + 2}Q${x + w - 2} ${y + h - 2} ${x + w} ${y + 10}z`),
  part('metalLight', box(x - 0.3, y + 7, w + 0.6, 2.4, 0.6)),
]

export const FURNITURE = {
  bed: {
    size: [14, 28],
    fitted: (w, h) => [
      body('metal', box(0, 0, w, h, 1.4)),
      part('metalDark', box(0, 0, w, 1.8, 0.8)),
      ...bedding(1, 2.2, w - 2, h - 3.2, 'rust'),
    ],
  },
  bunk: {
    size: [15, 28],
    fitted: (w, h) => [
      body('metalDark', box(0, 0, w - 2.4, h, 0.6)),
      ...bedding(1.2, 1.2, w - 4.8, h - 2.4, 'teal'),
      part(
        'metalLight',
        ...[0, w - 4.4].flatMap((x) => [0, h - 2].map((y) => box(x, y, 2, 2, 0.4))),
      ),
      part('metalLight', box(w - 2.4, h - 11, 2.4, 0.9), box(w - 2.4, h - 5, 2.4, 0.9)),
      lines(line(w - 0.4, h - 10.1, w - 0.4, h - 5), line(w - 1.5, h - 10.1, w - 1.5, h - 5)),
    ],
  },
  lockers: {
    size: [24, 8],
    repeats: 'across',
    fitted: (w, h) => [
      body('metal', box(0, 0, w, h, 0.5)),
      part(
        'teal',
        bays(0, w, 6, (x, bay) => box(x, h - 2, bay, 2)),
      ),
      lines(
        bays(
          0,
          w,
          6,
          (x, bay) =>
            line(x, 0.3, x, h - 2) +
            slats(x + 1.5, 1.4, bay - 3, 3.2, 1.1) +
            line(x + bay - 2.4, h - 1, x + bay - 1.2, h - 1),
        ),
      ),
    ],
  },
  sofa: {
    size: [25, 10],
    repeats: 'across',
    fitted: (w, h) => [
      body('teal', box(0, 0, w, h - 0.6, 2)),
      shade(box(0, 0, w, h - 0.6, 2)),
      part(
        'teal',
        bays(2.2, w - 2.2, 7, (x, bay) => box(x, 2.8, bay, h - 2.8, 1.2)),
      ),
      light(bays(2.2, w - 2.2, 7, (x, bay) => box(x + 1, 4, bay - 2, h - 5.2, 1))),
      lines(bays(2.2, w - 2.2, 7, (x, bay) => box(x, 1, bay, 1.8, 0.9))),
    ],
  },
  table: {
    size: [28, 18],
    repeats: 'across',
    fitted: (w, h) => [
      body(
        'rust',
        along(
          1,
          w - 1,
          8.6,
          (x) => box(x - 2.8, 0, 5.6, 5, 1.8) + box(x - 2.8, h - 5, 5.6, 5, 1.8),
        ),
      ),
      body('metalLight', box(0, 3.6, w, h - 7.2, 1.8)),
      trim(
        'linen',
        along(1, w - 1, 8.6, (x, n) => disc(x, n % 2 ? h - 6.6 : 6.6, 1.9)),
      ),
      lines(along(1, w - 1, 8.6, (x, n) => disc(x, n % 2 ? h - 6.6 : 6.6, 1.1))),
      trim(
        'amber',
        along(1, w - 1, 8.6, (x, n) => disc(x + 1.6, n % 2 ? 6 : h - 6, 0.8)),
      ),
    ],
  },
  'round table': {
    size: [22, 22],
    isRound: true,
    parts: () => [
      body(
        'rust',
        round(4, (at) => disc(...polar(9.6, at + 45), 2.9)),
      ),
      body('metalLight', disc(0, 0, 8)),
      trim(
        'linen',
        round(4, (at) => disc(...polar(5, at + 45), 1.7)),
      ),
      trim('leaf', leafy(0, 0, 2.2, 6)),
    ],
  },
  galley: {
    size: [32, 11],
    fitted: (w, h) => [
      body('metalLight', box(0, 0, w, h, 0.6)),
      part('metal', box(0, 0, w, 1.4, 0.5), box(w - 10.4, 2.6, 8.8, h - 4, 1.4)),
      part('armour', box(1.4, 2.4, 11.6, h - 3.6, 0.6)),
      part('rust', disc(4.4, h / 2 + 0.6, 2.2), disc(10, h / 2 + 0.6, 2.2)),
      trim('glass', box(w - 9.4, 3.6, 6.8, h - 6, 1)),
      trim('amber', box(14.6, 3.4, 5.2, 6, 0.8)),
      lines(
        disc(4.4, h / 2 + 0.6, 1.1),
        disc(10, h / 2 + 0.6, 1.1),
        disc(w - 6, h / 2 + 1.2, 0.6),
        disc(17.2, 4.5, 0.4),
      ),
      trim('linen', box(w - 6.5, 1, 1, 4, 0.5)),
    ],
  },
  'sick bed': {
    size: [15, 29],
    fitted: (w, h) => [
      body('metal', box(0, 11, w, 10, 0.8)),
      body('metalLight', box(1.1, 2, w - 2.2, h - 2, 2)),
      ...bedding(2.2, 4.8, w - 4.4, h - 5.9, 'glass'),
      trim('linen', plus(w / 2, h / 2 + 6, 1.8)),
      body('metalDark', cut(0.4, 0, w - 0.8, 4.2, 1)),
      part('void', box(2.4, 0.8, w - 4.8, 2.6, 0.4)),
      glow(`M3.2 2.2H${w / 2 - 1.6}l0.7 -0.9l1 1.6l0.7 -0.7H${w - 3.2}`),
    ],
  },
  'medicine cabinet': {
    size: [14, 8],
    fitted: (w, h) => [
      body('linen', box(0, 0, w, h, 0.8)),
      part('glass', box(0, h - 1.8, w / 2, 1.8), box(w / 2, h - 1.8, w / 2, 1.8)),
      part('leaf', plus(w / 2, h / 2 - 0.85, 1.5)),
    ],
  },
  scanner: {
    size: [22, 32],
    parts: () => [
      body('metal', box(-5.6, -16, 11.2, 32, 2.4)),
      part('linen', box(-4.4, -14.8, 8.8, 29.6, 1.8)),
      lines(slats(-4.4, 1, 8.8, 14, 4.6)),
      wash('screen', 0.4, box(-5.6, -2.6, 11.2, 3.6)),
      body('metalLight', box(-11, -12, 22, 9.4, 3)),
      shade(box(6.4, -11.8, 4.4, 9, 2.8), box(-10.8, -11.8, 2.4, 9, 2.8)),
      part('screen', box(-8.4, -5, 16.8, 1.2, 0.6)),
      trim('leaf', plus(0, -8.4, 1.4)),
    ],
  },
  'stasis pod': {
    size: [14, 28],
    parts: () => [
      body('metalDark', cut(-7, -14, 14, 9, 1.4)),
      body('metalLight', box(-6.4, -12.4, 12.8, 26.4, 6)),
      part('glass', box(-4.6, -10.6, 9.2, 19.4, 4.4)),
      trim(
        'teal',
        disc(0, -6.6, 1.8),
        'M-1.6 -4.2h3.2q1.5 0 1.5 1.6v4h-1.1l-0.4 6h-3.2l-0.4 -6h-1.1v-4q0 -1.6 1.5 -1.6z',
      ),
      light('M-3.8 -6q0 -3.4 3 -3.8v1q-1.8 0.6 -1.8 3v10h-1.2z'),
      trim('screen', box(-2.2, 10.2, 4.4, 1.8, 0.6)),
    ],
  },
  'lab bench': {
    size: [28, 11],
    fitted: (w, h) => [
      body('linen', box(0, 0, w, h, 0.8)),
      part(
        'metal',
        box(0, 0, w, 1.6, 0.6),
        box(1.8, 3, 9.2, 2.8, 0.5),
        box(w - 7.6, 3, 5.6, 6.4, 1),
      ),
      trim(
        'rust',
        along(2.2, 10.6, 2.1, (x) => disc(x, 4.4, 0.7)),
      ),
      trim('glass', disc(15.2, 5.6, 2.7), disc(4, h - 2.7, 1.5), disc(8.2, h - 2.7, 1.5)),
      trim('leaf', disc(15.2, 5.6, 1.7), disc(8.2, h - 2.7, 0.7)),
      part('armour', box(w - 5.7, 2.2, 1.8, 4.6, 0.7)),
      trim('screen', disc(w - 4.8, 7, 1.2), disc(15.2, 5.6, 0.7)),
    ],
  },
  'specimen tank': {
    size: [15, 15],
    isRound: true,
    parts: () => [
      body('metalDark', disc(0, 0, 7.5)),
      trim(
        'metalLight',
        round(4, (at) => arc(5.6, 7.5, at + 33, at + 57)),
      ),
      part('leaf', disc(0, 0, 5.6)),
      wash('screen', 0.45, disc(0, 0, 5.4)),
      trim(
        'rust',
        'M-0.4 -3.4a2.4 2.4 0 0 1 2.7 2.8q-0.4 2.2 -2 2.6q0.6 1.2 2.2 1q-2.8 1.6 -4.2 -1.2q-0.6 -1.4 0.4 -2q-1.8 -0.4 -1.2 -2q0.6 -1.2 2.1 -1.2z',
      ),
      trim('linen', disc(0.3, -1.6, 0.6), disc(-3.5, 1.2, 0.5), disc(3.6, 1, 0.4)),
      light(arc(4.2, 5, 285, 345)),
    ],
  },
  planter: {
    size: [28, 11],
    repeats: 'across',
    fitted: (w, h) => [
      body('metalLight', cut(0, 0, w, h, 1.6)),
      part('rust', cut(1.2, 1.2, w - 2.4, h - 2.4, 1)),
      wash('shade', 0.35, cut(1.2, 1.2, w - 2.4, h - 2.4, 1)),
      part(
        'leaf',
        along(1.6, w - 1.6, 8, (x, n) => leafy(x, h / 2, 4, 8, n)),
      ),
      light(along(1.6, w - 1.6, 8, (x, n) => leafy(x - 0.3, h / 2 - 0.3, 2.4, 6, n))),
      trim(
        'hazard',
        along(
          1.6,
          w - 1.6,
          8,
          (x, n) =>
            disc(x - 1, h / 2 + (n % 2 ? 1 : -1), 0.6) +
            disc(x + 1.4, h / 2 + (n % 2 ? -0.8 : 0.5), 0.6),
        ),
      ),
    ],
  },
  tree: {
    size: [26, 26],
    isRound: true,
    parts: () => [
      body('leaf', leafy(0, 0, 13, 13)),
      shade(leafy(0, 0, 13, 13)),
      part('leaf', leafy(-0.7, -0.8, 9.6, 10, 3)),
      light(leafy(-1.6, -1.8, 5.4, 7, 7)),
      lines(leafy(-1.6, -1.8, 5.4, 7, 7)),
      trim(
        'amber',
        round(5, (at, n) => disc(...polar(n % 2 ? 10 : 6.4, at + 20), 0.8)),
      ),
    ],
  },
  fern: {
    size: [14, 14],
    isRound: true,
    parts() {
      const fronds = (length: number, turn: number) =>
        round(6, (at) => {
          const [left, tip, right] = [-30, 0, 30].map((by) =>
            polar(by ? length * 0.62 : length, at + turn + by).join(' '),
          )
          return `M0 0Q${left} ${tip}Q${right} 0 0z`
        })
      return [
        body('metalLight', disc(0, 0, 4.8)),
        part('leaf', fronds(7, 0)),
        shade(fronds(7, 0)),
        part('leaf', fronds(6, 30)),
        lines(spokes(6, 0, 4.4, 30)),
      ]
    },
  },
  pool: {
    size: [32, 22],
    fitted: (w, h) => [
      body('metalLight', box(0, 0, w, h, 8)),
      part('teal', box(1.8, 1.8, w - 3.6, h - 3.6, 6.4)),
      wash('glass', 0.7, box(3, 3.2, w - 5, h - 5.2, 6)),
      lines(
        disc(w * 0.62, h / 2, 1),
        `M${w * 0.62 - 2.6} ${h / 2}a2.6 2.6 0 1 1 2.6 2.6m4.4 -2.6a4.4 4.4 0 0 1 -7.5 3.1`,
      ),
      trim(
        'leaf',
        ...[
          [8, 8],
          [10.6, h - 7.4],
        ].map(([x, y]) => `M${x} ${y}l2.3 -0.7a2.4 2.4 0 1 0 -0.3 2z`),
      ),
    ],
  },
} satisfies Record<string, PropArt>
