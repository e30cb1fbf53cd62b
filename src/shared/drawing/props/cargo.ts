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
  light,
  line,
  lines,
  mirrored,
  part,
  polar,
  polygon,
  ribs,
  round,
  shade,
  slats,
  stripes,
  symmetric,
  trim,
  wash,
  type Part,
  type PropArt,
} from './pen'

function crate(x: number, y: number, w: number, h: number, paint: ArtPaint): Part[] {
  const [left, top, right, foot] = [x + 2, y + 2, x + w - 2, y + h - 2]
  const corners = [x, x + w - 3].flatMap((at) =>
    [y, y + h - 3].map((down) => cut(at, down, 3, 3, 0.7)),
  )
  const brace = (from: number, to: number, way: number) =>
    polygon(from, top, from + way, top, to, foot - 1, to, foot, to - way, foot, from, top + 1)
  return [
    body(paint, cut(x, y, w, h, 0.7)),
    shade(box(left, top, w - 4, h - 4)),
    lines(box(left, top, w - 4, h - 4)),
    part(paint, brace(right, left, -1)),
    part(paint, brace(left, right, 1)),
    trim('metal', ...corners),
  ]
}

function supplyCase(x: number, y: number, w: number, h: number, paint: ArtPaint): Part[] {
  return [
    body(paint, cut(x, y, w, h, 1.5)),
    light(cut(x + 1.4, y + 1.4, w - 2.8, h - 2.8, 0.8)),
    lines(cut(x + 1.4, y + 1.4, w - 2.8, h - 2.8, 0.8)),
    part('metalDark', box(x + 2.8, y, 1.5, h), box(x + w - 4.3, y, 1.5, h)),
    trim('linen', box(x + w / 2 - 1.6, y + h / 2 - 1.1, 3.2, 2.2, 0.3)),
  ]
}

const barrel = (x: number, y: number, paint: ArtPaint): Part[] => [
  body(paint, disc(x, y, 5)),
  light(disc(x, y, 4.7)),
  part(paint, disc(x, y, 3.9)),
  trim('metalLight', disc(x + 1.6, y - 1.4, 1), disc(x - 1.8, y + 1.6, 0.55)),
]

const pallet = (x: number, y: number, w: number, h: number): Part[] => [
  body('metalDark', ...[0.8, w / 2 - 1, w - 2.8].map((at) => box(x + at, y + 0.3, 2, h - 0.6))),
  part(
    'metal',
    bays(y, y + h + 0.9, 3.4, (at, bay) => box(x, at, w, bay - 0.9, 0.3)),
  ),
]

export const CARGO = {
  crate: { size: [14, 14], fitted: (w, h) => crate(0, 0, w, h, 'amber') },
  'supply case': { size: [15, 10], fitted: (w, h) => supplyCase(0, 0, w, h, 'teal') },
  'crate stack': {
    size: [28, 26],
    parts: () => [
      ...crate(-14, -13, 14, 14, 'amber'),
      ...crate(0.6, -13, 13.4, 13.4, 'rust'),
      ...supplyCase(-13, 2, 15, 10, 'teal'),
      ...barrel(8.4, 8, 'leaf'),
      shade(cut(-4.6, -6.4, 12, 12, 0.7)),
      ...crate(-6, -8, 12, 12, 'amber'),
    ],
  },
  container: {
    size: [38, 16],
    repeats: 'across',
    fitted: (w, h) => [
      body('rust', box(0, 0, w, h, 0.5)),
      shade(bays(3, w - 3, 2.7, (x, bay) => box(x + bay / 4, 1.6, bay / 2, h - 3.2))),
      lines(bays(3, w - 3, 2.7, (x, bay) => box(x + bay / 4, 1.6, bay / 2, h - 3.2, 0.4))),
      part('metal', box(0, 0, 2.2, h), box(w - 2.2, 0, 2.2, h)),
      trim(
        'metalDark',
        ...[0, w - 2.6].flatMap((x) => [0, h - 2.6].map((y) => box(x, y, 2.6, 2.6, 0.3))),
      ),
      trim('linen', box(w / 2 - 4, h / 2 - 2.2, 8, 4.4, 0.4)),
      lines(slats(w / 2 - 2.8, h / 2 - 1.4, 5.6, 2.8, 1.4)),
    ],
  },
  'cold store': {
    size: [32, 16],
    fitted: (w, h) => [
      body('teal', cut(0, 0, w, h, 1.2)),
      light(box(1.6, 1.6, w - 14, h - 3.2, 0.5)),
      lines(box(1.6, 1.6, w - 14, h - 3.2, 0.5), slats(3, 2.4, w - 16.8, h - 4.8, 2.8)),
      part('metalLight', cut(w - 11, 1.6, 9.4, h - 3.2, 0.8)),
      part('armour', disc(w - 6.3, h / 2, 3.6)),
      glow(
        round(3, (at) =>
          line(
            ...[at, at + 180]
              .map((way) => polar(2.6, way))
              .flatMap(([x, y]) => [w - 6.3 + x, h / 2 + y]),
          ),
        ),
      ),
    ],
  },
  barrel: { size: [10, 10], isRound: true, parts: () => barrel(0, 0, 'rust') },
  barrels: {
    size: [20.4, 19],
    parts: () => [
      ...barrel(-5.2, -4.5, 'teal'),
      ...barrel(5.2, -4.5, 'rust'),
      ...barrel(0, 4.5, 'teal'),
    ],
  },
  pallet: { size: [16, 16], repeats: 'both ways', fitted: (w, h) => pallet(0, 0, w, h) },
  shelves: {
    size: [30, 10],
    repeats: 'across',
    fitted: (w, h) => [
      body('metalDark', box(0, 0, w, h, 0.4)),
      part(
        'metal',
        bays(0.4, w - 0.4, 15, (x, bay) => box(x + 0.5, 0.9, bay - 1, h - 1.8)),
      ),
      part(
        'amber',
        bays(0.4, w - 0.4, 15, (x, bay, n) =>
          box(x + bay * (n % 2 ? 0.52 : 0.1), 1.8, bay * 0.38, h - 3.8, 0.3),
        ),
      ),
      lines(
        bays(0.4, w - 0.4, 15, (x, bay, n) =>
          ribs(x + bay * (n % 2 ? 0.65 : 0.23), 1.8, bay * 0.12, h - 3.8, bay * 0.06),
        ),
      ),
      trim(
        'teal',
        bays(0.4, w - 0.4, 15, (x, bay, n) =>
          box(x + bay * (n % 2 ? 0.1 : 0.55), 1.8, bay * 0.35, 2.8, 0.3),
        ),
      ),
      trim(
        'linen',
        bays(0.4, w - 0.4, 15, (x, bay, n) =>
          along(x + bay * (n % 2 ? 0.1 : 0.55), x + bay * (n % 2 ? 0.45 : 0.9), 2.6, (at) =>
            disc(at, h - 3.3, 1.1),
          ),
        ),
      ),
    ],
  },
  loader: {
    size: [17, 30],
    parts: () => [
      body(
        'armour',
        mirrored((s) => box(6.7 * s - 1.8, -13, 3.6, 6, 1) + box(6.7 * s - 1.8, -3, 3.6, 6, 1)),
      ),
      body(
        'metal',
        mirrored((s) => polygon(2.6 * s, 5, 4.6 * s, 5, 4.6 * s, 14, 3.6 * s, 15, 2.6 * s, 14)),
      ),
      body('hazard', symmetric(4, -15, 6, -13, 6, 4)),
      wash('outline', 1, stripes(-4.5, -14, 9, 1.4)),
      part('metalDark', box(-6.6, 3.6, 13.2, 2.2, 0.4), cut(-4.4, -7.6, 8.8, 9.6, 1.2)),
      part('glass', cut(-3.4, -6.6, 6.8, 7.6, 0.8)),
      light(polygon(-3.4, -2, 0.6, -6.6, 2.4, -6.6, -3.4, 0)),
      lines(slats(-3.5, -11.8, 7, 3.4, 1.1)),
    ],
  },
  winch: {
    size: [18, 18],
    isRound: true,
    parts: () => [
      body('hazard', disc(0, 0, 9)),
      wash(
        'outline',
        1,
        round(8, (at) => arc(7.4, 9, at, at + 22.5)),
      ),
      part('metal', disc(0, 0, 7.4)),
      part('amber', box(-3.6, -3.2, 7.2, 6.4)),
      lines(ribs(-3.6, -3.2, 7.2, 6.4, 0.9), line(0, 3.2, 0, 5.4), disc(0, 6.1, 0.7)),
      part(
        'metalDark',
        mirrored((s) => box(4.3 * s - 0.8, -4.4, 1.6, 8.8, 0.5)),
      ),
    ],
  },
} satisfies Record<string, PropArt>
