// The paints of what is only for show: the deck, its props and the like. They stay quiet behind the rules' marks.

const FILLS = {
  hull: '#c0c9d7',
  armour: '#5d6c84',
  shade: '#1c2740',
  floor: '#e6eaf0',
  floorWarm: '#f1e9da',
  floorGreen: '#dfeedb',
  floorBlue: '#dcebf5',
  floorRose: '#f3e3e0',
  floorDark: '#dfdeda',
  glass: '#b5e2f5',
  shaft: '#b4c5ea',
  void: '#27324b',
  metalLight: '#d9dfe8',
  metal: '#a7b2c3',
  metalDark: '#6d7a8f',
  linen: '#fbfbf8',
  amber: '#e0ac62',
  rust: '#c47f68',
  teal: '#84b5c4',
  leaf: '#8fb885',
  screen: '#6fd3e6',
  hazard: '#f3c53d',
}

/** What shines by its own light, or a star's, and so is not dimmed in the dark. */
const LIGHTS = {
  ocean: '#5ba7dc',
  meadow: '#a5cf7c',
  forest: '#3f8f58',
  sand: '#e6c88f',
  frost: '#f1f8ff',
  stone: '#ad9f90',
  dusk: '#3f5f9f',
  plum: '#68509a',
  night: '#0d1230',
  lamp: '#ffe07d',
  coral: '#f2776b',
  violet: '#a87be6',
  glow: '#35c4dc',
  flame: '#ff7f27',
  smoke: '#bcc2cc',
}

/** In the light, the dark, high contrast and low ink. */
const LINES = {
  bulkhead: ['#222d42', '#aab6ca', '#d0d0d0', '#000000'],
  outline: ['#3a475e', '#8592a8', '#909090', '#000000'],
  seam: ['#bcc5d3', '#3d4553', '#383838', '#000000'],
  onVoid: ['#ffffff', '#ffffff', '#ffffff', '#000000'],
  sky: ['#f0f4fc', '#0e1430', '#000000', '#ffffff'],
  starlight: ['#7084b3', '#c3cff0', '#808080', '#000000'],
  lane: ['#14607a', '#b6f1fa', '#ffffff', '#000000'],
  signLine: ['#2b2230', '#14171c', '#000000', '#000000'],
  blueprint: ['#1f4f94', '#8fbaf5', '#b0b0b0', '#000000'],
}

export type ArtPaint = keyof typeof FILLS | keyof typeof LIGHTS | keyof typeof LINES
const THEMES = ['light', 'dark', 'contrast', 'lowInk'] as const

export const isArtPaint = (paint: string | undefined): paint is ArtPaint =>
  paint !== undefined && (paint in FILLS || paint in LIGHTS || paint in LINES)

/** Furniture must stand out from its floor, so the dark dims these less. */
const VIVID = ['amber', 'rust', 'teal', 'leaf', 'screen', 'hazard']

const dimmed = (colour: string, share: number) =>
  colour.replace(/\w\w/g, (hex) =>
    Math.round(parseInt(hex, 16) * share)
      .toString(16)
      .padStart(2, '0'),
  )

export function artPaints(theme: (typeof THEMES)[number]): Record<ArtPaint, string> {
  const fill = (paint: string, colour: string) =>
    ({
      light: colour,
      dark: dimmed(colour, VIVID.includes(paint) ? 0.55 : 0.3),
      contrast: dimmed(colour, 0.12),
      lowInk: '#ffffff',
    })[theme]
  return Object.fromEntries([
    ...Object.entries(FILLS).map(([paint, colour]) => [paint, fill(paint, colour)]),
    ...Object.entries(LIGHTS).map(([paint, colour]) => [
      paint,
      theme === 'lowInk' ? '#ffffff' : colour,
    ]),
    ...Object.entries(LINES).map(([paint, colours]) => [paint, colours[THEMES.indexOf(theme)]]),
  ])
}
