import type { Shape } from '@shared/drawing/shapes'
import { textWidth } from '@shared/drawing/text/text-width'
import type { Level } from '@shared/games/spaceship47/model/schema'
import type { Paper } from '@shared/print/paper'
import { writePdf } from '@shared/print/writers/pdf'
import { createHash } from 'node:crypto'
import { PNG } from 'pngjs'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../support/level'
import {
  pdfFonts,
  pdfGreys,
  pdfImageCount,
  pdfInfo,
  pdfPageSizes,
  pdfText,
} from '../../support/pdf'
import { ONE_PIXEL } from '../../support/pictures'
import { layOutSheet } from '../../support/rulesets'
import { cargoBay } from './support'

const small = levelOf({ map: 'A-B' })
const pdfOf = (level: Level, paper: Paper = 'a4') =>
  writePdf(layOutSheet(level, { paper }).pages, level.title)

/** Where the ink starts and ends, in millimetres, along a line across a page of one shape. */
async function inkAcross(shape: Shape, y: number) {
  const { bytes } = await writePdf([{ width: 100, height: 100, shapes: [shape] }], '')
  const inked = pdfGreys(bytes, y).map((grey) => grey < 200)
  return [inked.indexOf(true) / 10, (inked.lastIndexOf(true) + 1) / 10]
}

function withBackground(image: string, opacity?: number): Level {
  const background = { image, x: 0, y: -100, width: 600, opacity }
  return { ...small, map: { ...small.map, background } }
}

describe('the PDF', () => {
  it.each([
    ['a4', 210, 297],
    ['a3', 297, 420],
    ['a2', 420, 594],
    ['letter', 215.9, 279.4],
    ['tabloid', 279.4, 431.8],
  ] as const)('has pages of the true size on %s', async (paper, width, height) => {
    const sizes = pdfPageSizes((await pdfOf(small, paper)).bytes)
    expect(sizes.map((size) => size.sort((a, b) => a - b))).toEqual([[width, height]])
  })

  it('is vector, with selectable text in embedded fonts', async () => {
    const { bytes, warnings } = await pdfOf(cargoBay)
    expect(warnings).toEqual([])
    expect(pdfImageCount(bytes)).toBe(0)
    expect(pdfFonts(bytes).sort((a, b) => a.name.localeCompare(b.name))).toEqual([
      { name: 'NotoSans-Bold', embedded: true },
      { name: 'NotoSans-Regular', embedded: true },
      { name: 'Oxanium-Bold', embedded: true },
    ])
    for (const words of [cargoBay.briefing!, 'Crane cab', 'Long rifle', 'Get every Hero to Q'])
      expect(pdfText(bytes)).toContain(words)
  })

  it('paints a millimetre as a millimetre', async () => {
    const circle = { kind: 'circle', x: 50, y: 30, radius: 12.7, fill: 'ink' } as const
    const [left, right] = await inkAcross(circle, 30)
    expect(left).toBeCloseTo(37.3, 0)
    expect(Math.abs(right - left - 25.4)).toBeLessThan(0.25)
  })

  it('keeps wide letters within the room that the layout gave them', async () => {
    const text = 'ŒŒŒŒŒŒ'
    const [, right] = await inkAcross(
      { kind: 'text', text, x: 5, y: 50, size: 10, fill: 'ink' },
      49.7,
    )
    expect(right).toBeGreaterThan(40)
    expect(right).toBeLessThanOrEqual(5 + textWidth(text, 10))
  })

  it.each(['<b>Tom & "Jerry"</b>', 'a\\b (c)) %d', 'Żółć Ωμέγα Грузовой отсек', 'A ≥ B ≤ C → D ✓'])(
    'prints the title %s as typed',
    async (title) => {
      const { bytes, warnings } = await pdfOf({ ...small, title })
      expect(warnings).toEqual([])
      expect(pdfText(bytes)).toContain(title)
      expect(pdfInfo(bytes)).toContain(title)
      expect(pdfFonts(bytes).filter(({ embedded }) => !embedded)).toEqual([])
    },
  )

  it('names each character that its fonts lack, and leaves a mark in its place', async () => {
    const { bytes, warnings } = await pdfOf({ ...small, title: 'Bay 船🚀船\u0007' })
    expect(warnings).toEqual([expect.stringContaining('船 (U+8239), 🚀 (U+1F680) and U+0007')])
    expect(pdfText(bytes)).toContain('Bay □□□□')
  })

  it('has no date, and the same bytes each time', async () => {
    const [first, second] = [await pdfOf(small), await pdfOf(small)]
    expect(pdfInfo(first.bytes)).not.toContain('Date')
    expect(Buffer.compare(first.bytes, second.bytes)).toBe(0)
  })

  it('draws the background picture, as faint as was asked', async () => {
    const level = withBackground(ONE_PIXEL, 0.5)
    const { bytes } = await pdfOf(level)
    const { x, y } = layOutSheet(level, {}).pages[0].shapes.find((it) => it.kind === 'picture')!
    expect(pdfImageCount(bytes)).toBe(1)
    // Mid grey at half strength, in the picture's corner.
    expect(Math.abs(pdfGreys(bytes, y + 1)[Math.round((x + 1) * 10)] - 191)).toBeLessThan(3)
  })

  it('stores a picture once, however many pages show it', async () => {
    const noise = new PNG({ width: 300, height: 300 })
    noise.data = createHash('shake256', { outputLength: noise.data.length }).digest()
    const image = `data:image/png;base64,${PNG.sync.write(noise).toString('base64')}`
    const clip = { x: 0, y: 0, width: 100, height: 100 }
    const tile = () => ({
      ...clip,
      shapes: [],
      window: { clip, shapes: [{ kind: 'picture', image, ...clip }] },
    })
    const one = await writePdf([tile()], '')
    const six = await writePdf(Array.from({ length: 6 }, tile), '')
    expect(pdfImageCount(six.bytes)).toBe(6 * pdfImageCount(one.bytes))
    expect(six.bytes.length).toBeLessThan(one.bytes.length * 1.1)
  })

  it('warns of a page too long for some readers', async () => {
    const { warnings } = await writePdf([{ width: 6000, height: 100, shapes: [] }], '')
    expect(warnings).toEqual([expect.stringContaining('over 5 metres')])
  })
})
