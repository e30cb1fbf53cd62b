import {
  along,
  arc,
  bays,
  body,
  box,
  cut,
  disc,
  flat,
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
  spokes,
  stripes,
  symmetric,
  trim,
  uneven,
  wash,
  type PropArt,
} from './pen'

/** A broken piece with five corners. */
const shard = (x: number, y: number, size: number, seed: number) =>
  [0, 1, 2, 3, 4].flatMap((corner) => {
    const wobble = uneven(seed + corner)
    const [dx, dy] = polar(size * (0.65 + 0.35 * wobble), 72 * corner + 40 * wobble + 50 * seed)
    return [x + dx, y + dy]
  })

/** Where each piece of a heap lies, as shares of the heap, and its size. */
const HEAP = [
  [0.36, 0.42, 5.4],
  [0.68, 0.62, 4.4],
  [0.7, 0.24, 3],
  [0.36, 0.8, 2.7],
  [0.1, 0.66, 1.8],
  [0.91, 0.4, 1.5],
  [0.12, 0.16, 1.3],
  [0.88, 0.9, 1.2],
  [0.52, 0.07, 0.9],
]

export const HANGAR = {
  shuttle: {
    size: [56, 76],
    parts: () => [
      body('metal', symmetric(10, -30, 26, -33, 28, -30, 28, -19, 12, 6)),
      part(
        'rust',
        mirrored((s) =>
          polygon(24 * s, -32.6, 26 * s, -33, 28 * s, -30, 28 * s, -19, 24 * s, -12.8),
        ),
      ),
      lines(
        mirrored(
          (s) =>
            line(18 * s, -27.5, 24 * s, -28.6) +
            line(18 * s, -17, 22 * s, -17, 22 * s, -12, 14 * s, 0),
        ),
      ),
      body(
        'armour',
        mirrored((s) => polygon(9.4 * s, -33, 8.4 * s, -38, 17.6 * s, -38, 16.6 * s, -33)),
      ),
      body(
        'metalDark',
        mirrored((s) => box(13 * s - 4.6, -34.6, 9.2, 25, 3)),
      ),
      light(mirrored((s) => box(13 * s - 2.6 + s, -32, 1.6, 20, 0.8))),
      trim(
        'screen',
        mirrored((s) => box(13 * s - 3.4, -37.4, 6.8, 1.3, 0.5)),
      ),
      lines(
        mirrored((s) => slats(13 * s - 4.6, -31, 9.2, 6, 2) + slats(13 * s - 4.6, -15, 9.2, 2, 2)),
      ),
      body('metalLight', symmetric(7, -34, 10.6, -29, 12.6, -4, 12.6, 14, 8.6, 30, 4, 38)),
      shade(polygon(7, -34, 10.6, -29, 12.6, -4, 12.6, 14, 8.6, 30, 4, 38, 7.6, 14, 7.6, -4)),
      part('linen', symmetric(4.6, -31, 7.6, -4, 7.6, 13)),
      part(
        'rust',
        mirrored((s) => polygon(7.6 * s, 3, 12.6 * s, 1, 12.6 * s, 5, 7.6 * s, 7)),
        symmetric(5.4, 33, 3.4, 36.6),
      ),
      part('void', symmetric(6.6, 16, 8.6, 18, 6, 27.6, 3, 30)),
      wash('screen', 0.55, polygon(-6.4, 16.6, -1, 16.6, -5.6, 26.6, -7.9, 18.2)),
      glow(mirrored((s) => line(3.4 * s, 16.4, 2 * s, 29.6))),
      part(
        'metal',
        disc(0, 3, 4.6),
        box(-3.6, -14, 7.2, 8, 0.8),
        symmetric(0.7, -35, 1.3, -22, 0.4, -17),
      ),
      lines(
        disc(0, 3, 3.2),
        line(-3.2, 3, 3.2, 3),
        slats(-2.6, -13, 5.2, 6, 1.5),
        mirrored((s) => line(7.6 * s, -4, 12.6 * s, -4) + line(7.6 * s, 13, 12.6 * s, 14)),
      ),
    ],
  },
  fighter: {
    size: [34, 40],
    parts: () => [
      body(
        'metalDark',
        mirrored((s) => box(15.8 * s - 0.9, -10, 1.8, 20, 0.8)),
      ),
      body('metalLight', symmetric(4, -15, 15, -8, 15, 3, 11, -2, 4, 1)),
      part(
        'teal',
        mirrored((s) => polygon(9 * s, -11.8, 12 * s, -9.9, 12 * s, -0.8, 11 * s, -2, 9 * s, -1.1)),
      ),
      body(
        'armour',
        mirrored((s) => box(3.6 * s - 2.4, -20, 4.8, 12, 1.2)),
      ),
      trim(
        'screen',
        mirrored((s) => box(3.6 * s - 1.6, -19.4, 3.2, 1.2, 0.5)),
      ),
      body('linen', symmetric(2.4, -16, 4.8, -8, 4.4, 5, 1.2, 20)),
      shade(polygon(2.4, -16, 4.8, -8, 4.4, 5, 1.2, 20, 0, 20, 0, -16)),
      part('void', 'M-2.6 -1q2.6 -2 5.2 0q0 8 -2.6 10q-2.6 -2 -2.6 -10z'),
      glow('M-1.4 0q0 4 0.8 6'),
      lines(slats(-2, -11, 4, 6, 1.5), line(-2.4, 14, 2.4, 14)),
    ],
  },
  'escape pod': {
    size: [17, 24],
    parts: () => [
      body(
        'armour',
        mirrored((s) => polygon(1 * s, -8, 0.6 * s, -12, 5.8 * s, -12, 5 * s, -8)),
      ),
      body('metalDark', box(-8.5, -5, 17, 7, 1)),
      body('linen', 'M-5 -9h10l2.2 3V3q0 9 -7.2 9q-7.2 0 -7.2 -9V-6z'),
      part('amber', box(-7.2, -5.4, 14.4, 3)),
      shade('M5 -9l2.2 3V3q0 9 -7.2 9q5 -2 5 -9z'),
      part('metal', disc(0, 4, 4.2)),
      part('glass', disc(0, 4, 3)),
      lines(ribs(-3.6, -8.2, 7.2, 1.8, 1.2)),
    ],
  },
  'space suits': {
    size: [26, 10],
    repeats: 'across',
    fitted: (w, h) => [
      body('metalDark', box(0, 0, w, h * 0.62, 0.6)),
      part(
        'metal',
        along(0, w, 13, (x) => box(x - 3.2, 0.8, 6.4, 3, 0.6)),
      ),
      body(
        'amber',
        along(
          0,
          w,
          13,
          (x) =>
            `M${x - 2.4} 3h4.8q3 0 3 3v2.6a1.1 1.1 0 0 1 -2.2 0v-1.2h-6.4v1.2a1.1 1.1 0 0 1 -2.2 0v-2.6q0 -3 3 -3z`,
        ),
      ),
      part(
        'linen',
        along(0, w, 13, (x) => disc(x, 6, 2.9)),
      ),
      part(
        'void',
        along(0, w, 13, (x) => `M${x - 2.4} 6.4q2.4 0.9 4.8 0a2.45 2.45 0 0 1 -4.8 0z`),
      ),
    ],
  },
  'landing pad': {
    size: [70, 70],
    isRound: true,
    parts: () => [
      flat('floorDark', disc(0, 0, 35)),
      part(
        'hazard',
        round(8, (at) => arc(30.5, 33, at + 6, at + 39)),
      ),
      lines(disc(0, 0, 28), spokes(8, 13, 28), disc(0, 0, 13)),
      part(
        'linen',
        round(4, (at) =>
          polygon(
            ...polar(16, at + 45),
            ...polar(24, at + 33),
            ...polar(21, at + 45),
            ...polar(24, at + 57),
          ),
        ),
        disc(0, 0, 9.5),
      ),
      part('floorDark', disc(0, 0, 7)),
      trim(
        'screen',
        round(8, (at) => disc(...polar(31.8, at), 1.1)),
      ),
    ],
  },
  hatch: {
    size: [16, 16],
    isRound: true,
    parts: () => [
      flat('hazard', disc(0, 0, 8)),
      wash(
        'outline',
        1,
        round(10, (at) => arc(6.6, 8, at, at + 18)),
      ),
      part('metal', disc(0, 0, 6.6)),
      light(arc(4.4, 5.8, 275, 350)),
      part('metalDark', box(-2.4, -7.6, 4.8, 2.6, 0.5), disc(0, 0, 3.4)),
      trim(
        'metalLight',
        round(4, (at) => arc(0.8, 2.5, at + 10, at + 80)),
      ),
    ],
  },
  grate: {
    size: [24, 14],
    repeats: 'both ways',
    fitted: (w, h) => [
      flat('metal', box(0, 0, w, h, 0.6)),
      trim(
        'armour',
        bays(0.8, h - 0.8, 6.2, (y, row) =>
          along(1.2, w - 1.2, 2, (x) => box(x - 0.5, y + 0.6, 1, row - 1.2)),
        ),
      ),
    ],
  },
  'warning stripes': {
    size: [30, 4],
    repeats: 'across',
    fitted: (w, h) => [part('hazard', box(0, 0, w, h)), part('armour', stripes(0, 0, w, h))],
  },
  cables: {
    size: [32, 8],
    repeats: 'across',
    fitted(w, h) {
      const cable = (y: number, sway: number) =>
        bays(3, w - 3, 13, (x, bay, n) => {
          const by = n % 2 ? sway : -sway
          return `M${x} ${y}q${bay / 2} ${by} ${bay} 0v1.2q${-bay / 2} ${by} ${-bay} 0z`
        })
      return [
        part('teal', cable(h / 2 - 2, 3)),
        part('rust', cable(h / 2 + 0.8, 3.6)),
        part('armour', cable(h / 2 - 0.6, -3.4)),
        part(
          'metalLight',
          bays(3, w - 3, 13, (x, _, n) => (n ? box(x - 0.6, h / 2 - 2.6, 1.2, 5.2, 0.3) : '')),
        ),
        body('metal', cut(0, h / 2 - 3, 3.6, 6, 0.7), cut(w - 3.6, h / 2 - 3, 3.6, 6, 0.7)),
      ]
    },
  },
  rubble: {
    size: [22, 18],
    fitted(w, h) {
      const pieces = HEAP.map(([x, y, size], n) => shard(x * w, y * h, size, n))
      const all = (pick: number) =>
        pieces.filter((_, n) => n % 2 === pick).map((it) => polygon(...it))
      return [
        body(
          'rust',
          polygon(
            w * 0.1,
            h * 0.9,
            w * 0.86,
            h * 0.06,
            w * 0.86 + 1.4,
            h * 0.06 + 1.3,
            w * 0.1 + 1.4,
            h * 0.9 + 1.3,
          ),
        ),
        body('metalDark', ...all(1)),
        body('metal', ...all(0)),
        light(...pieces.slice(0, 4).map((it) => polygon(...it.slice(0, 6)))),
        lines(...pieces.slice(0, 4).map((it) => line(it[0], it[1], it[4], it[5]))),
      ]
    },
  },
} satisfies Record<string, PropArt>
