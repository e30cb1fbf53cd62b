import { artPaints } from './art-paints'
import { tokenPaints } from './portraits/colours'

const LIGHT = {
  ...artPaints('light'),
  ...tokenPaints('light'),
  paper: '#f3f4f6',
  grid: '#c9ced6',
  card: '#ffffff',
  edge: '#6b7483',
  rule: '#dfe2e8',
  ink: '#1b212b',
  muted: '#535c6b',
  space: '#d9f2de',
  spaceEdge: '#3d9257',
  link: '#5a6373',
  wall: '#2c3440',
  hero: '#1f5fc4',
  heroFace: '#1f5fc4',
  onHero: '#ffffff',
  enemy: '#b3261e',
  enemyFace: '#b3261e',
  onEnemy: '#ffffff',
  accent: '#2563eb',
  good: '#14733a',
  caution: '#9a5b00',
  danger: '#c22a20',
  beam: '#8034c9',
}

/** Shapes name their paint, and a palette says what colour that is. */
export type Paint = keyof typeof LIGHT
export type Palette = Record<Paint, string>

const GROUNDS: readonly string[] = ['paper', 'grid', 'card', 'space', 'heroFace', 'enemyFace']

/** Black lines on bare paper. Nothing is lost, since colour is never the only sign. */
const LOW_INK = {
  ...Object.fromEntries(
    Object.keys(LIGHT).map((paint) => [paint, GROUNDS.includes(paint) ? '#ffffff' : '#000000']),
  ),
  ...artPaints('lowInk'),
  ...tokenPaints('lowInk'),
} as Palette

export const PALETTES = {
  light: LIGHT,
  dark: {
    ...artPaints('dark'),
    ...tokenPaints('dark'),
    paper: '#14171c',
    grid: '#363c47',
    card: '#232830',
    edge: '#808a9a',
    rule: '#3a414d',
    ink: '#eef1f5',
    muted: '#aeb6c3',
    space: '#1f3d2b',
    spaceEdge: '#58b877',
    link: '#98a2b3',
    wall: '#d5dae2',
    hero: '#7db2ff',
    heroFace: '#7db2ff',
    onHero: '#08182f',
    enemy: '#ff8d84',
    enemyFace: '#ff8d84',
    onEnemy: '#330705',
    accent: '#6ea8ff',
    good: '#63d48c',
    caution: '#f2b84b',
    danger: '#ff8279',
    beam: '#c89bff',
  },
  contrast: {
    ...artPaints('contrast'),
    ...tokenPaints('dark'),
    paper: '#000000',
    grid: '#4a4a4a',
    card: '#000000',
    edge: '#ffffff',
    rule: '#ffffff',
    ink: '#ffffff',
    muted: '#ffffff',
    space: '#002a0d',
    spaceEdge: '#4dff88',
    link: '#ffffff',
    wall: '#ffffff',
    hero: '#66d9ff',
    heroFace: '#66d9ff',
    onHero: '#000000',
    enemy: '#ff9c94',
    enemyFace: '#ff9c94',
    onEnemy: '#000000',
    accent: '#ffe600',
    good: '#4dff88',
    caution: '#ffb84d',
    danger: '#ff9c94',
    beam: '#e0b3ff',
  },
  // Dark lines and pale fills, to spare both eyes and ink.
  print: {
    ...LIGHT,
    paper: '#ffffff',
    ink: '#000000',
    edge: '#2c3440',
    rule: '#aab1bc',
    muted: '#2c3440',
    link: '#3b4350',
    space: '#f1faf3',
    spaceEdge: '#267a41',
    heroFace: '#e6effc',
    onHero: '#123c80',
    enemyFace: '#fde9e7',
    onEnemy: '#7d1610',
    caution: '#7d4a00',
  },
  lowInk: LOW_INK,
} satisfies Record<string, Palette>

/** The palette that pages are painted with. */
export const paletteFor = ({ lowInk }: { lowInk: boolean }): Palette =>
  lowInk ? PALETTES.lowInk : PALETTES.print
