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
  spokes,
  stripes,
  symmetric,
  trim,
  wash,
  type Part,
  type PropArt,
} from './pen'

/** The light and shade that make a box look like a cylinder on its side. */
const rounding = (x: number, y: number, w: number, h: number): Part[] => [
  light(box(x, y + h * 0.18, w, h * 0.2, h * 0.1)),
  shade(box(x, y + h * 0.7, w, h * 0.26, h * 0.1)),
]

const valve = (x: number, y: number, r: number): Part[] => [
  part('rust', disc(x, y, r)),
  lines(
    disc(x, y, r * 0.65),
    line(x - r * 0.65, y, x + r * 0.65, y),
    line(x, y - r * 0.65, x, y + r * 0.65),
  ),
]

export const MACHINES = {
  reactor: {
    size: [44, 44],
    isRound: true,
    parts: () => [
      body('hazard', disc(0, 0, 20.4)),
      wash(
        'outline',
        1,
        round(24, (at) => arc(18.6, 20.4, at, at + 7.5)),
      ),
      part('metalDark', disc(0, 0, 18.6)),
      part(
        'metal',
        round(6, (at) => arc(11.6, 17.4, at + 11, at + 49)),
      ),
      lines(
        round(6, (at) =>
          along(at + 14, at + 46, 5.4, (to) => line(...polar(12.8, to), ...polar(16.2, to))),
        ),
      ),
      body(
        'metalLight',
        round(6, (at) =>
          polygon(
            ...polar(10, at - 11),
            ...polar(21.8, at - 7),
            ...polar(21.8, at + 7),
            ...polar(10, at + 11),
          ),
        ),
      ),
      trim(
        'screen',
        round(6, (at) => arc(13, 19.4, at - 2.4, at + 2.4)),
      ),
      flat('metalLight', disc(0, 0, 10.8)),
      part('void', disc(0, 0, 8.8)),
      wash('screen', 0.35, disc(0, 0, 7.6)),
      glow(spokes(12, 6.6, 8.4, 15)),
      part('screen', disc(0, 0, 5.6)),
      light(disc(0, 0, 4.2)),
      trim('linen', disc(0, 0, 2.6)),
    ],
  },
  engine: {
    size: [22, 42],
    parts: () => [
      body(
        'rust',
        mirrored(
          (s) =>
            `M${5 * s} -8H${9 * s}q${2 * s} 0 ${2 * s} 2V12q0 2 ${-2 * s} 2H${5 * s}v-1.8H${9.2 * s}V-6.2H${5 * s}z`,
        ),
      ),
      body('armour', symmetric(10, -21, 9, -16, 5.4, -11)),
      glow(mirrored((s) => line(2.6 * s, -20.4, 1.5 * s, -12) + line(7.2 * s, -20.4, 4 * s, -12))),
      body('metal', symmetric(6, -12, 8, -10, 8, 14, 5, 19, 3, 21)),
      light(box(-5.6, -10, 2.6, 24, 1.3)),
      shade(box(4.4, -10, 3.4, 24)),
      part(
        'metalDark',
        along(-10, 3, 3.2, (y) => box(-8.6, y - 0.8, 17.2, 1.6, 0.6)),
      ),
      part('hazard', box(-8, 12, 16, 2)),
      wash('outline', 1, stripes(-8, 12, 16, 2)),
      part('metalLight', disc(0, 7.4, 3.5), box(-2.6, 16, 5.2, 3, 0.6)),
      trim('screen', disc(0, 7.4, 2.2)),
    ],
  },
  generator: {
    size: [27, 15],
    fitted: (w, h) => [
      body('metalDark', cut(0, 0, w, h, 1.4)),
      part('rust', box(9, 2.4, w - 12, h - 4.8)),
      ...rounding(9, 2.4, w - 12, h - 4.8),
      lines(ribs(10.5, 2.4, w - 15.5, h - 4.8, 1.1)),
      part('metalLight', box(w - 4.4, 1.6, 3, h - 3.2, 1), box(8, 1.6, 2.4, h - 3.2, 0.6)),
      part('hazard', cut(1.2, 1.2, 7.4, h - 2.4, 0.8)),
      part('armour', `M6 ${h / 2 - 4}l-3.2 4.7h1.8l-0.8 3.3l3.2 -4.7h-1.8z`),
    ],
  },
  tank: {
    size: [17, 17],
    isRound: true,
    parts: () => [
      body(
        'metalDark',
        round(4, (at) => arc(6, 9.6, at + 35, at + 55)),
      ),
      body('teal', disc(0, 0, 8.3)),
      light(arc(4.4, 6.6, 275, 355)),
      shade(arc(5.4, 8.2, 70, 220)),
      lines(disc(0, 0, 7.2), spokes(6, 3.4, 7.2, 30)),
      part('metalLight', disc(0, 0, 3.4)),
      ...valve(0, 0, 2.2),
    ],
  },
  'fuel tank': {
    size: [32, 13],
    fitted: (w, h) => [
      body(
        'metalDark',
        along(3, w - 3, 13, (x) => box(x - 1.8, 0, 3.6, h, 0.5)),
      ),
      body('metalLight', box(0, 0.9, w, h - 1.8, 5.6)),
      ...rounding(3, 0.9, w - 6, h - 1.8),
      part(
        'amber',
        along(3, w - 3, 13, (x) => box(x - 1, 0.9, 2, h - 1.8)),
      ),
      lines(line(4.6, 1.1, 4.6, h - 1.1), line(w - 4.6, 1.1, w - 4.6, h - 1.1)),
      ...valve(w / 2, h / 2, 2.3),
    ],
  },
  pipes: {
    size: [40, 8],
    repeats: 'across',
    fitted: (w, h) => [
      body('metal', box(0.5, 0.5, w - 1, h * 0.48)),
      body('rust', box(0.5, h * 0.66, w - 1, h * 0.28)),
      ...rounding(0.5, 0.5, w - 1, h * 0.48),
      light(box(0.5, h * 0.71, w - 1, h * 0.07)),
      part(
        'metalLight',
        bays(0, w, 13, (x, _, n) =>
          n
            ? box(x - 1, 0, 1, h * 0.61) +
              box(x, 0, 1, h * 0.61) +
              box(x - 0.7, h * 0.61, 1.4, h * 0.39)
            : '',
        ),
      ),
      flat('metalDark', box(0, 0, 2, h, 0.5), box(w - 2, 0, 2, h, 0.5)),
    ],
  },
  pump: {
    size: [18, 13],
    parts: () => [
      body('metal', box(-8.5, -2, 17, 4)),
      body(
        'metalDark',
        mirrored((s) => box(8.1 * s - 0.9, -3, 1.8, 6, 0.4)),
        cut(-5, -6.5, 10, 13, 1.2),
      ),
      flat('teal', disc(0, 0, 5.6)),
      light(arc(3.6, 5, 275, 355)),
      trim(
        'metalLight',
        round(8, (at) => disc(...polar(4.4, at + 22.5), 0.45)),
      ),
      ...valve(0, 0, 3),
    ],
  },
  'gas bottles': {
    size: [19, 7],
    repeats: 'across',
    fitted: (w, h) => [
      body('metalDark', box(0, 0, w, h * 0.6, 0.5)),
      body(
        'leaf',
        along(0.5, w - 0.5, 6, (x, n) => (n % 3 === 1 ? '' : disc(x, h - 3, 2.75))),
      ),
      body(
        'linen',
        along(0.5, w - 0.5, 6, (x, n) => (n % 3 === 1 ? disc(x, h - 3, 2.75) : '')),
      ),
      trim(
        'metal',
        along(0.5, w - 0.5, 6, (x) => disc(x, h - 3, 1.3)),
      ),
      trim(
        'rust',
        along(0.5, w - 0.5, 6, (x) => box(x - 0.4, h - 3.6, 0.8, 2.6, 0.4)),
      ),
    ],
  },
  fan: {
    size: [15, 15],
    parts: () => [
      body('metal', cut(-7.5, -7.5, 15, 15, 1.6)),
      part('void', disc(0, 0, 6.3)),
      part(
        'metalLight',
        round(
          6,
          (at) =>
            `M0 0L${polar(5.6, at).join(' ')}A5.6 5.6 0 0 1 ${polar(5.6, at + 36).join(' ')}Q${polar(3, at + 55).join(' ')} 0 0z`,
        ),
      ),
      part(
        'metalDark',
        disc(0, 0, 1.6),
        round(4, (at) => disc(...polar(8, at + 45), 0.5)),
      ),
    ],
  },
  workbench: {
    size: [27, 12],
    fitted: (w, h) => [
      body('metal', box(0, 0, w, h, 0.6)),
      part(
        'metalDark',
        box(0, 0, w, 1.8, 0.5),
        box(w - 5.6, h - 4.6, 3.6, 1.4),
        box(w - 5.6, h - 2.4, 3.6, 1.4),
      ),
      part('rust', box(1.6, 3.2, 7, 4.6, 0.6)),
      lines(
        line(1.6, 5.5, 8.6, 5.5),
        box(3.6, 4.9, 3, 1.2, 0.5),
        line(w - 3.8, h - 6, w - 3.8, h - 0.4),
      ),
      trim('teal', box(10.4, 3.2, w - 17.6, h - 4.8, 0.4)),
      trim(
        'linen',
        `M12 4.2v1.6l0.8 0.6v3.2h1v-3.2l0.8 -0.6v-1.6h-0.8v1.1h-1v-1.1z`,
        'M15.6 4.4h3v1.4h-1.1v3.8h-0.8v-3.8h-1.1z',
      ),
      trim('amber', disc(w - 3.8, 4, 1.4)),
    ],
  },
} satisfies Record<string, PropArt>
