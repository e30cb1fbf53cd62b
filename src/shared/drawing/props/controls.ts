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
  round,
  shade,
  slats,
  spokes,
  trim,
  wash,
  type Part,
  type PropArt,
} from './pen'

/** It faces up the page, towards whatever it is drawn with. */
const seat = (x: number, y: number): Part[] => [
  body('rust', box(x - 3.4, y - 3.2, 6.8, 6.4, 2)),
  part('metalDark', box(x - 3.9, y + 1.7, 7.8, 2, 1)),
]

/** What a screen shows: a trace, lines of text or a sweep. */
const display = (x: number, y: number, w: number, h: number, which: number) =>
  [
    line(...[0.5, 0.5, 0.1, 0.9, 0.35, 0.5].flatMap((up, at) => [x + (w * at) / 5, y + h * up])),
    [1, 0.55, 0.8]
      .map((share, at) => line(x, y + (h * at) / 2, x + w * share, y + (h * at) / 2))
      .join(''),
    disc(x + w / 2, y + h / 2, h * 0.6) +
      line(x + w / 2, y + h / 2, x + w / 2 + h * 0.4, y + h * 0.1),
  ][which % 3]

function desk(w: number, h: number): Part[] {
  return [
    body('metal', polygon(0, 0, w, 0, w, h - 2, w - 2, h, 2, h, 0, h - 2)),
    part('metalDark', box(0, 0, w, h - 4.2)),
    part(
      'void',
      bays(0.6, w - 0.6, 8.5, (x, bay) => box(x + 0.5, 1, bay - 1, h - 6.2, 0.5)),
    ),
    glow(
      bays(0.6, w - 0.6, 8.5, (x, bay, n) =>
        display(x + 1.6, 2, bay - 3.2, Math.min(2.2, h - 8.2), n),
      ),
    ),
    trim(
      'linen',
      along(2, w - 2, 2, (x, n) => (n % 4 === 3 ? '' : box(x - 0.7, h - 3, 1.4, 1.6))),
    ),
    trim(
      'hazard',
      along(2, w - 2, 2, (x, n) => (n % 4 === 3 ? disc(x, h - 2.2, 0.7) : '')),
    ),
  ]
}

export const CONTROLS = {
  console: { size: [27, 10.5], repeats: 'across', fitted: desk },
  workstation: { size: [19, 17], fitted: (w, h) => [...seat(w / 2, h - 3.7), ...desk(w, h - 6.5)] },
  helm: {
    size: [36, 23],
    parts: () => [
      body('metal', arc(10, 19.5, -67, 67, 8)),
      part('metalDark', arc(13.8, 19.5, -67, 67, 8)),
      part('void', ...[-63, -20, 23].map((at) => arc(14.7, 18.6, at, at + 40, 8))),
      glow(
        display(-4, -9.6, 8, 2, 0),
        mirrored(
          (s) =>
            disc(11.4 * s, -4.2, 1.2) +
            line(13.4 * s, -1.6, 14.4 * s, -0.2) +
            line(7.6 * s, -6.8, 9.2 * s, -5.9),
        ),
      ),
      trim(
        'linen',
        along(-62, 62, 11, (at, n) => (n % 5 ? arc(11, 12.7, at - 3.6, at + 3.6, 8) : '')),
      ),
      trim(
        'hazard',
        along(-62, 62, 11, (at, n) => (n % 5 ? '' : arc(11, 12.7, at - 3.6, at + 3.6, 8))),
      ),
      body(
        'metalDark',
        mirrored((s) => box(4.7 * s - 1, 2, 2, 7, 0.8)),
      ),
      body('rust', box(-3.8, 1.4, 7.6, 8, 2)),
      part('metalDark', box(-4.4, 8.6, 8.8, 2.9, 1.4)),
    ],
  },
  'pilot seat': {
    size: [14, 14],
    parts: () => [
      body('metal', disc(0, 0, 5.6)),
      body(
        'metalDark',
        mirrored((s) => box(5.6 * s - 1.4, -3.4, 2.8, 9.4, 1)),
      ),
      body('rust', box(-4, -4, 8, 11, 2.2)),
      light(box(-2.4, -2, 4.8, 7.6, 1.2)),
      lines(slats(-2.4, -1.6, 4.8, 7, 2.3)),
      part('metalDark', 'M-5.4 -2.4Q-5.4 -6.2 0 -6.2Q5.4 -6.2 5.4 -2.4Q0 -4.6 -5.4 -2.4z'),
      part('rust', box(-2.4, -7, 4.8, 2.8, 1.2)),
      trim(
        'screen',
        mirrored((s) => box(5.6 * s - 0.8, 2.6, 1.6, 2.6, 0.4)),
      ),
    ],
  },
  'star table': {
    size: [30, 30],
    isRound: true,
    parts: () => [
      body(
        'metal',
        polygon(...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => polar(16.2, 22.5 + 45 * n))),
      ),
      lines(spokes(8, 12, 16.2, 22.5)),
      part('metalDark', disc(0, 0, 12)),
      part('void', disc(0, 0, 11)),
      wash('screen', 0.3, arc(0, 11, 20, 75)),
      glow(disc(0, 0, 4), disc(0, 0, 7.6), spokes(12, 9.8, 11)),
      trim('hazard', disc(0, 0, 1.6)),
      trim(
        'linen',
        disc(...polar(4, 230), 0.9),
        disc(...polar(7.6, 55), 1.3),
        disc(...polar(7.6, 165), 0.8),
      ),
      trim(
        'screen',
        round(4, (at) => arc(12.7, 14.1, at - 11, at + 11)),
      ),
    ],
  },
  'computer bank': {
    size: [27, 10],
    repeats: 'across',
    fitted: (w, h) => [
      body(
        'armour',
        bays(0, w, 9, (x, bay) => cut(x, 0, bay, h, 0.7)),
      ),
      part(
        'metal',
        bays(0, w, 9, (x, bay) => box(x + 1.1, 1.1, bay - 2.2, h - 4.4, 0.4)),
      ),
      lines(bays(0, w, 9, (x, bay) => slats(x + 2.2, 1.8, bay - 4.4, h - 5.8, 1.1))),
      trim(
        'screen',
        bays(0, w, 9, (x, bay) => box(x + 1.2, h - 2.4, bay - 4.8, 1.3, 0.4)),
      ),
      trim(
        'hazard',
        bays(0, w, 9, (x, bay) => disc(x + bay - 2, h - 1.75, 0.7)),
      ),
    ],
  },
  'weapon rack': {
    size: [25, 13],
    repeats: 'across',
    fitted: (w, h) => [
      body('metalDark', cut(0, 0, w, h, 1)),
      part('metalLight', box(1, 1, w - 2, h - 2, 0.4)),
      wash('metal', 1, box(1.2, 3.2, w - 2.4, 1.1), box(1.2, h - 3.8, w - 2.4, 1.1)),
      part(
        'armour',
        along(
          1.6,
          w - 1.6,
          4.4,
          (x) =>
            `M${x - 0.9} 1.7h0.7v2.4h0.5v2h1.3v1.1h-1.3v0.8l1.1 0.7v0.7l-1.3 -0.4l0.6 2.4h-1.9v-7.3h0.3z`,
        ),
      ),
    ],
  },
  ammunition: {
    size: [14, 10],
    fitted: (w, h) => [
      body('leaf', box(0, 0, w, h, 0.8)),
      shade(box(0, 0, w, h, 0.8)),
      part('armour', box(1.2, 1.2, w - 2.4, h - 2.4, 0.4)),
      part(
        'amber',
        along(
          1.7,
          w - 1.7,
          2.6,
          (x) => `M${x - 0.95} ${h - 2}V4q0 -1.4 0.95 -2.2q0.95 0.8 0.95 2.2V${h - 2}z`,
        ),
      ),
      lines(along(1.7, w - 1.7, 2.6, (x) => line(x - 0.95, 4.2, x + 0.95, 4.2))),
    ],
  },
  barricade: {
    size: [28, 8],
    repeats: 'across',
    fitted: (w, h) => [
      body(
        'metalDark',
        bays(0, w, 14, (x, bay) => box(x + 1.6, 0, 2, h, 0.5) + box(x + bay - 3.6, 0, 2, h, 0.5)),
      ),
      body(
        'metal',
        bays(0, w, 14, (x, bay) => cut(x, 1.4, bay, h - 2.8, 1.2)),
      ),
      part(
        'hazard',
        bays(0, w, 14, (x, bay) => box(x + 1.4, h / 2 - 1, bay - 2.8, 2)),
      ),
      wash(
        'outline',
        1,
        bays(0, w, 14, (x, bay) =>
          along(x + 1.4, x + bay - 1.4, 2.8, (at) =>
            polygon(at - 1.2, h / 2 + 1, at, h / 2 - 1, at + 1.2, h / 2 - 1, at, h / 2 + 1),
          ),
        ),
      ),
    ],
  },
  cell: {
    size: [26, 16],
    fitted: (w, h) => [
      part('floorDark', box(0.5, 0.5, w - 1, h - 1.5)),
      part('metalLight', box(2.2, 2.2, w - 11, 6.6, 0.6), disc(w - 5, 4.8, 2.2)),
      part('amber', box(7, 2.2, w - 15.8, 6.6, 0.6)),
      trim('linen', box(3, 3.2, 3, 4.6, 1), disc(w - 5, 4.8, 1.2)),
      body('armour', `M0 0H${w}V${h}h-1.5V1.5H1.5V${h}H0z`),
      part('metal', box(1.5, h - 1.3, w - 3, 0.7)),
      part(
        'metalDark',
        along(1.5, w - 1.5, 2.3, (x) => disc(x, h - 0.95, 0.75)),
      ),
    ],
  },
} satisfies Record<string, PropArt>
