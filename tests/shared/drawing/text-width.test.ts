import FONT_WIDTHS from '@shared/drawing/text/font-widths.json'
import { textWidth } from '@shared/drawing/text/text-width'
import { Typesetter } from '@shared/print/writers/typesetter'
import { expect, it } from 'vitest'
import { fontWidths } from '../../../scripts/font-widths'

it('has the widths of the fonts as they are now: run npm run widths', () => {
  expect(FONT_WIDTHS).toEqual(fontWidths())
})

const STYLES = [
  {},
  { bold: true },
  { italic: true },
  { bold: true, italic: true },
  { heading: true },
]

it.each([
  'Loading dock 47',
  'Грузовой отсек Ωμέγα Œuvre Việt',
  'שָׁלוֹם עולם (3)',
  'غرفة التحكم الرئيسية',
  'می\u200cخواهم برویم',
  'ห้องน้ำที่นี่ ≥ ✓',
])('measures %s much as it is printed', (text) => {
  for (const style of STYLES) {
    const line = { kind: 'text', text, x: 0, y: 0, size: 10, align: 'right', fill: 'ink', ...style }
    const printed = -new Typesetter().set(line).placed[0].left
    expect(Math.abs(textWidth(text, 10, style) / printed - 1)).toBeLessThan(0.04)
  }
})
