import { around, ORIGIN } from '@shared/base/geometry'
import { PALETTES } from '@shared/drawing/palette'
import { turned } from '@shared/drawing/shapes'
import { checkFont, exportPages, fontWarnings, FORMATS } from '@shared/print/export'
import { pixelFault, SheetError } from '@shared/print/paper'
import { create } from 'fontkit'
import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { SaxesParser } from 'saxes'
import { describe, expect, it } from 'vitest'
import { pdfFonts, pdfGreys, pdfText } from '../../support/pdf'
import { ONE_PIXEL, pngHeader } from '../../support/pictures'
import { HALF_BLACK } from './odd-pictures'

const MATHS_FONT = readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf')
const TITLES = ['<b>Tom & "Jerry"</b>', 'Żółć Ωμέγα Грузовой ≥ 3']

const WHOLE = { x: 0, y: 0, width: 80, height: 20 }
const pageOf = (...shapes) => ({ width: 80, height: 20, shapes })
const line = (text: string) => ({ kind: 'text', text, x: 4, y: 12, size: 6, fill: 'ink' })
const picture = (image: string, more = {}) => ({ kind: 'picture', image, ...WHOLE, ...more })

/** A PNG has ten pixels to a millimetre. */
async function exported(format, page, options = {}) {
  const all = { format, title: '', palette: PALETTES.print, dpi: 254, ...options }
  const { files, warnings } = await exportPages([page], all)
  return { file: Buffer.from(files[0]), warnings }
}

/** The greys along a line `y` mm down. */
async function greysOf(format: 'pdf' | 'png', page, y: number, options = {}): Promise<number[]> {
  const { file } = await exported(format, page, options)
  if (format === 'pdf') return pdfGreys(file, y)
  const { width, data } = PNG.sync.read(file)
  return Array.from({ length: width }, (_, x) => data[(y * 10 * width + x) * 4 + 1])
}

/** Throws unless the file is well-formed XML. */
function elementsOf(svg: Buffer) {
  const [all, open] = [[], []]
  const parser = new SaxesParser({ xmlns: false })
  parser.on('opentag', ({ name, attributes }) => {
    open.push({ name, attributes, text: '' })
    all.push(open.at(-1))
  })
  parser.on('text', (text) => open.forEach((element) => (element.text += text)))
  parser.on('closetag', () => open.pop())
  parser.write(svg.toString()).close()
  return (name: string) => all.filter((element) => element.name === name)
}

const fontsIn = (svg: Buffer) =>
  [...svg.toString().matchAll(/font\/sfnt;base64,([^)]+)/g)].map((match) =>
    create(Buffer.from(match[1], 'base64')),
  )

describe.each(FORMATS)('%s', (format) => {
  it('has one file for a PDF, and otherwise one for each page', async () => {
    const options = { format, title: '', palette: PALETTES.print }
    const { files } = await exportPages([pageOf(), pageOf(), pageOf()], options)
    expect(files).toHaveLength(format === 'pdf' ? 1 : 3)
  })

  it('names missing characters, also within a tile, as the preview does', async () => {
    const page = { ...pageOf(line('Bay 船')), window: { clip: WHOLE, shapes: [line('𝕬')] } }
    const { warnings } = await exported(format, page)
    expect(warnings).toEqual([expect.stringMatching(/𝕬 \(U\+1D56C\) and 船.*choose a font file/)])
    expect(await fontWarnings([page])).toEqual(warnings)

    const helped = await exported(format, page, { font: MATHS_FONT })
    expect(helped.warnings).toEqual([expect.stringContaining('The fonts lack 船 (U+8239).')])
    expect(await fontWarnings([page], MATHS_FONT)).toEqual(helped.warnings)
  })

  it('refuses a picture that is cut short', async () => {
    const jpeg = HALF_BLACK['a photograph taken sideways']
    for (const image of [pngHeader(4, 4), ONE_PIXEL.slice(0, -24), jpeg.slice(0, -8)])
      await expect(exported(format, pageOf(picture(image)))).rejects.toThrow('picture is damaged')
  })
})

describe.each(['pdf', 'png'] as const)('what a %s shows', (format) => {
  it('is clipped to the window, with the page’s own shapes on top', async () => {
    const window = {
      clip: { ...WHOLE, x: 20, width: 40 },
      shapes: [{ kind: 'box', ...WHOLE, fill: 'ink' }],
    }
    const page = { ...pageOf({ kind: 'box', ...WHOLE, x: 30, width: 10, fill: 'paper' }), window }
    const greys = await greysOf(format, page, 10)
    expect([195, 205, 350, 595, 605].map((x) => greys[x])).toEqual([255, 0, 255, 0, 255])
  })

  it('is in the colours of the palette', async () => {
    const palette = { ...PALETTES.print, hero: '#404040' }
    const page = pageOf({ kind: 'box', ...WHOLE, fill: 'hero' })
    expect((await greysOf(format, page, 10, { palette }))[400]).toBe(0x40)
  })

  it('has a faint picture far larger than its tile, and none that lies off it', async () => {
    // The tool that reads the PDF back takes seconds over the larger one.
    const side = format === 'png' ? 2000 : 300
    const vast = picture(ONE_PIXEL, { ...around(ORIGIN, side), opacity: 0.5 })
    const shapes = [vast, picture(ONE_PIXEL, { x: 900, opacity: 0.5 })]
    const greys = await greysOf(format, { ...pageOf(), window: { clip: WHOLE, shapes } }, 10)
    expect(Math.abs(greys[400] - 191)).toBeLessThan(3)
  })

  it('shows what lies beneath a faint picture', async () => {
    const beneath = { kind: 'box', ...WHOLE, width: 20, fill: 'ink' }
    const greys = await greysOf(format, pageOf(beneath, picture(ONE_PIXEL, { opacity: 0.5 })), 10)
    expect([100, 400].map((x) => Math.round(greys[x] / 64))).toEqual([1, 3])
  })

  it('turns a picture, and clips it to its outline', async () => {
    const clip = { kind: 'circle', x: 40, y: 10, radius: 20 }
    const upright = picture(HALF_BLACK['a photograph taken sideways'], { clip })
    const greys = await greysOf(format, pageOf(...turned([upright], clip, 180)), 10)
    expect([190, 210, 390, 410, 700].map((x) => greys[x] < 128)).toEqual([
      false,
      true,
      true,
      false,
      false,
    ])
  })

  it.each(Object.entries(HALF_BLACK))('is true to %s', async (_, image) => {
    const greys = await greysOf(format, pageOf(picture(image)), 10)
    expect([100, 300, 500, 700].map((x) => greys[x] > 128)).toEqual([true, true, false, false])
  })
})

describe('the SVG', () => {
  it('stores a picture once, however often it is shown', async () => {
    const page = pageOf(picture(ONE_PIXEL), picture(ONE_PIXEL, { x: 5 }))
    const all = elementsOf((await exported('svg', page)).file)
    expect([all('image').length, all('use').length]).toEqual([1, 2])
  })

  it('is sized in millimetres, and clips its window', async () => {
    const window = { clip: { ...WHOLE, x: 20, width: 40 }, shapes: [line('A')] }
    const all = elementsOf((await exported('svg', { ...pageOf(line('B')), window })).file)
    const size = { width: '80mm', height: '20mm', viewBox: '0 0 80 20' }
    expect(all('svg')[0].attributes).toMatchObject(size)
    expect(all('rect')[1].attributes).toEqual({ x: '20', y: '0', width: '40', height: '20' })
    const clip = `url(#${all('clipPath')[0].attributes.id})`
    expect(
      all('g')
        .find((it) => it.attributes['clip-path'] === clip)
        .text.trim(),
    ).toBe('A')
  })

  it.each([...TITLES, ']]> &amp; <!--  '])('holds %s as typed, with its letters', async (title) => {
    const { file, warnings } = await exported('svg', pageOf(line(title)), { title })
    const all = elementsOf(file)
    expect([all('title')[0].text, all('text')[0].text, warnings]).toEqual([title, title, []])
    const embedded = fontsIn(file).flatMap((font) => font.characterSet)
    expect([...title].filter((it) => !embedded.includes(it.codePointAt(0)))).toEqual([])
    expect(file.length).toBeLessThan(50_000)
  })

  it('is well-formed whatever the text', async () => {
    const title = 'a\0\x07\x0b\x1b\ud800\uffffb'
    const all = elementsOf((await exported('svg', pageOf(line(title)), { title })).file)
    expect(all('text')[0].text).toBe('a□□ □□□b')
    expect(all('title')[0].text).toBe(`a${'\ufffd'.repeat(6)}b`)
  })
})

describe('the PNG', () => {
  it('is 150 dpi unless asked, and records that', async () => {
    const { file } = await exported('png', pageOf(), { dpi: undefined })
    expect(PNG.sync.read(file)).toMatchObject({ width: 472, height: 118 })
    const at = file.indexOf('pHYs') + 4
    expect([file.readUInt32BE(at), file.readUInt32BE(at + 4), file[at + 8]]).toEqual([
      5906, 5906, 1,
    ])
  })

  it.each([...TITLES, 'Deck 𝕬'])('shows %s as the PDF does', async (title) => {
    const [page, options] = [pageOf(line(title)), { title, font: MATHS_FONT }]
    const [png, pdf] = [
      await greysOf('png', page, 10, options),
      await greysOf('pdf', page, 10, options),
    ]
    const inked = png.flatMap((grey, x) => (grey < 128 ? [x] : []))
    expect(inked.length).toBeGreaterThan(40)
    expect(inked.filter((x) => Math.min(...pdf.slice(x - 1, x + 2)) > 200).length).toBeLessThan(
      inked.length / 10,
    )
    expect(Math.abs(inked.at(-1) - pdf.findLastIndex((grey) => grey < 128))).toBeLessThan(4)
    expect((await exported('png', page, options)).file.includes(title)).toBe(true)
  })

  it('refuses over 100 megapixels, naming the highest resolution that fits', async () => {
    const a4 = { width: 210, height: 297, shapes: [] }
    await expect(exported('png', a4, { dpi: 1200 })).rejects.toThrow(/100 megapixels.*1017 dpi/)
    expect(pixelFault([a4], 1017)).toBeUndefined()
    expect(pixelFault([a4], 1018)).toBeDefined()
    expect(pixelFault([a4, a4, a4, a4], 600)).toMatch(/4 pages.*508 dpi/)
  })
})

describe('a chosen font', () => {
  it('is embedded, for only the characters that need it', async () => {
    const [page, options] = [pageOf(line('Deck 𝕬')), { font: MATHS_FONT }]
    const pdf = (await exported('pdf', page, options)).file
    expect(pdfText(pdf)).toContain('Deck 𝕬')
    expect(pdfFonts(pdf)).toEqual([
      { name: 'NotoSans-Regular', embedded: true },
      { name: 'DejaVuMathTeXGyre-Regular', embedded: true },
    ])
    const [, chosen] = fontsIn((await exported('svg', page, options)).file)
    expect(['𝕬', 'D'].map((it) => chosen.hasGlyphForCodePoint(it.codePointAt(0)))).toEqual([
      true,
      false,
    ])
  })

  it('is known by its name', async () => {
    expect(await checkFont(MATHS_FONT)).toMatch(/^DejaVu ?Math/)
  })

  it.each([
    ['empty', new Uint8Array(), 'Choose a .ttf or .otf file'],
    ['text', Buffer.from('Dear diary'), 'Choose a .ttf or .otf file'],
    ['only a signature', Buffer.from('OTTO'), 'damaged'],
    ['cut short', MATHS_FONT.subarray(0, 300_000), 'damaged'],
  ])('is refused if it is %s', async (_, font, words) => {
    await expect(checkFont(font)).rejects.toThrow(words)
    await expect(exported('pdf', pageOf(), { font })).rejects.toThrow(SheetError)
  })
})
