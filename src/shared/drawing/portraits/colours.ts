// The colours of creatures. They differ in lightness as well as hue, for colour-blind players.

const FACES = {
  red: '#b3261e',
  orange: '#ee8a1c',
  yellow: '#f8e04a',
  green: '#2f9470',
  mint: '#b4ecd2',
  sky: '#62b8f5',
  blue: '#1f5fc4',
  purple: '#47207f',
  pink: '#d983ad',
  black: '#262a31',
}

export type Colour = keyof typeof FACES
export const COLOURS = Object.keys(FACES) as Colour[]

/** A token's ground, the portrait or letters on it, and a tone that shows against a card. */
export type ColourPaint = `${Colour}${'Face' | 'Mark' | 'Line'}`

const channelsOf = (colour: string) => colour.match(/\w\w/g)!.map((hex) => parseInt(hex, 16))

function mixed(colour: string, grey: number, share: number): string {
  const channels = channelsOf(colour).map((it) => Math.round(it + (grey - it) * share))
  return `#${channels.map((it) => it.toString(16).padStart(2, '0')).join('')}`
}

function isPale(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour)
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140
}

export function colourPaints(theme: 'light' | 'dark' | 'lowInk'): Record<ColourPaint, string> {
  const tones = (face: string) => {
    if (theme === 'lowInk') return { Face: '#ffffff', Mark: '#000000', Line: '#000000' }
    const pale = isPale(face)
    return {
      Face: face,
      Mark: pale ? mixed(face, 0, 0.82) : '#ffffff',
      Line:
        theme === 'light' ? mixed(face, 0, pale ? 0.55 : 0.3) : mixed(face, 255, pale ? 0.3 : 0.55),
    }
  }
  return Object.fromEntries(
    Object.entries(FACES).flatMap(([name, face]) =>
      Object.entries(tones(face)).map(([part, tone]) => [name + part, tone]),
    ),
  ) as Record<ColourPaint, string>
}
