import { textWidth } from '@shared/drawing/text-width'
import { createRequire } from 'node:module'
import PDFDocument from 'pdfkit'
import { expect, it } from 'vitest'

const { resolve } = createRequire(import.meta.url)
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))

it.each([
  ['400Regular', false],
  ['700Bold', true],
])('the table of widths is that of Noto Sans %s', (weight, bold) => {
  const file = resolve(`@expo-google-fonts/noto-sans/${weight}/NotoSans_${weight}.ttf`)
  const font = new PDFDocument({ font: file }).fontSize(1000)
  const widths = (measure: (text: string) => number) =>
    Object.fromEntries(ASCII.map((character) => [character, Math.round(measure(character))]))
  expect(widths((it) => textWidth(it, 1000, bold))).toEqual(widths((it) => font.widthOfString(it)))
})
