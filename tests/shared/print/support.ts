import type { Rect } from '@shared/base/geometry'
import { SHARE_BEFORE, type Text } from '@shared/drawing/shapes'
import { roomFor } from '@shared/drawing/text/text-width'
import type { Page } from '@shared/print/paper'
import { sampleLevel } from '../../support/files'

export const cargoBay = sampleLevel('cargo-bay')

export const sampleLevels = [
  sampleLevel('docking-arm'),
  cargoBay,
  ...['lift-shaft', 'habitat-ring', 'reactor-span', 'command-deck'].map(sampleLevel),
]
export const sampleCampaign = {
  title: 'The Long Patience',
  briefing: 'Board the freighter, and bring her home.',
  levels: sampleLevels,
}

export const textsOn = (page: Page): Text[] => page.shapes.filter((shape) => shape.kind === 'text')

export const wordsOn = (...pages: Page[]): string =>
  pages
    .flatMap(textsOn)
    .map(({ text }) => text)
    .join(' ')

/** From the tops of the capitals to the tails below the line. */
export function inkOf(line: Text): Rect {
  const { x, y, size, align = 'left' } = line
  const width = roomFor(line)
  const left = x - width * SHARE_BEFORE[align]
  return { x: left, y: y - size * 0.72, width, height: size * 0.92 }
}
