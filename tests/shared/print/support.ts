import type { Rect } from '@shared/base/geometry'
import { SHARE_BEFORE, type Text } from '@shared/drawing/shapes'
import { roomFor } from '@shared/drawing/text/text-width'
import type { Page } from '@shared/print/paper'
import { readFileSync } from 'node:fs'
import { sampleLevel } from '../../support/files'
import { readLevel } from '../../support/rulesets'

const FILE = new URL('../../../scenarios/cargo-bay.s47.json', import.meta.url)
export const cargoBay = readLevel(readFileSync(FILE), 'cargo-bay.s47.json').level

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
