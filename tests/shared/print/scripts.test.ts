import { PALETTES } from '@shared/drawing/palette'
import { exportPages } from '@shared/print/export'
import { textRows } from '@shared/print/text/lines'
import { Typesetter } from '@shared/print/writers/typesetter'
import { create } from 'fontkit'
import { expect, it } from 'vitest'
import { pdfText } from '../../support/pdf'

const lineOf = (...spans) => [...textRows(spans, 150, 5)][0].shapes[0]

async function exported(format, ...spans) {
  const page = { width: 150, height: 10, shapes: [lineOf(...spans)] }
  const { files, warnings } = await exportPages([page], {
    format,
    title: '',
    palette: PALETTES.print,
  })
  expect(warnings).toEqual([])
  return Buffer.from(files[0])
}

/** What the PDF and the PNG paint, from left to right. */
function glyphsOf(text: string) {
  const typesetter = new Typesetter()
  const { placed } = typesetter.set(lineOf({ text }))
  return placed.flatMap((run) => typesetter.wordsOf(run.face, run.text).flatMap((it) => it.glyphs))
}

it.each([
  ['אב גד, שלב 35', '35 בלש ,דג בא'],
  ['אב (גד) [Bay 4]!', '![Bay 4] (דג) בא'],
  ['دار ١٢٣ ورد', 'درو ١٢٣ راد'],
])('paints %s in the order in which it is seen', (text, seen) => {
  expect(String.fromCodePoint(...glyphsOf(text).flatMap((it) => it.codePoints))).toBe(seen)
})

it('joins Arabic letters, but not across a non-joiner', () => {
  const shapesIn = (text: string) =>
    glyphsOf(text).flatMap((it) => (it.path.commands.length ? it.id : []))
  expect(new Set(shapesIn('ههه')).size).toBe(3)
  expect(shapesIn('ه\u200cه')).toEqual([...shapesIn('ه'), ...shapesIn('ه')])
})

it.each(['שלום עולם', 'مرحبا خبز جميل'])(
  'writes %s so that a PDF reader finds it',
  async (text) => {
    for (const word of text.split(' '))
      expect(pdfText(await exported('pdf', { text }))).toContain(word)
  },
)

it('writes a right-to-left line of an SVG in the order in which it is read', async () => {
  const svg = await exported('svg', { text: 'שלום עולם, זהו שלב 3' })
  expect(svg.toString()).toMatch(/direction="rtl"[^>]*>שלום עולם, זהו שלב \u20663\u2069</)
})

it('lets the plain words of an SVG flow on from the bold', async () => {
  const svg = await exported('svg', { text: 'Rifle.', bold: true }, { text: '2 damage' })
  expect(svg.toString()).toContain('<tspan font-weight="bold">Rifle. </tspan>2 damage</text>')
})

it('embeds the parts from which a browser draws Thai’s vowel “am”', async () => {
  const [, font] = /base64,([^)]+)/.exec((await exported('svg', { text: 'น้ำ' })).toString())
  expect(create(Buffer.from(font, 'base64')).characterSet).toEqual(
    expect.arrayContaining([0xe4d, 0xe32]),
  )
})
