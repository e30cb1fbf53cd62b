// The colours of creatures. They differ in lightness as well as hue, for colour-blind players.

const FACES = {
  red: '#a61613',
  orange: '#de7a23',
  yellow: '#ffdd47',
  green: '#2a8650',
  mint: '#baeeb9',
  sky: '#4cc1ff',
  blue: '#2c50d0',
  purple: '#511576',
  pink: '#ca87a8',
  black: '#1e3338',
}

export type Colour = keyof typeof FACES
export const COLOURS = Object.keys(FACES) as Colour[]

/** A token's ground, the portrait or letters on it, and a tone that shows against a card. */
type ColourPaint = `${Colour}${'Face' | 'Mark' | 'Line'}`

const channelsOf = (colour: string) => colour.match(/\w\w/g)!.map((hex) => parseInt(hex, 16))

function mixed(colour: string, grey: number, share: number): string {
  const channels = channelsOf(colour).map((it) => Math.round(it + (grey - it) * share))
  return `#${channels.map((it) => it.toString(16).padStart(2, '0')).join('')}`
}

function isPale(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour)
  return 0.3 * red + 0.59 * green + 0.11 * blue > 125
}

const NUMBERS = {
  light: { number: '#161b24', onNumber: '#ffffff' },
  dark: { number: '#ffffff', onNumber: '#000000' },
  lowInk: { number: '#ffffff', onNumber: '#000000' },
}

export function tokenPaints(theme: keyof typeof NUMBERS) {
  const tones = (face: string) => {
    if (theme === 'lowInk') return { Face: '#ffffff', Mark: '#000000', Line: '#000000' }
    const [grey, share] =
      theme === 'light' ? [0, isPale(face) ? 0.55 : 0.3] : [255, isPale(face) ? 0.3 : 0.55]
    return {
      Face: face,
      Mark: isPale(face) ? mixed(face, 0, 0.88) : '#ffffff',
      Line: mixed(face, grey, share),
    }
  }
  const colours = Object.fromEntries(
    Object.entries(FACES).flatMap(([name, face]) =>
      Object.entries(tones(face)).map(([part, tone]) => [name + part, tone]),
    ),
  ) as Record<ColourPaint, string>
  return { ...colours, ...NUMBERS[theme] }
}
