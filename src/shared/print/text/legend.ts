import { centreOf } from '../../base/geometry'
import { SMALL_TEXT } from '../../drawing/card'
import { baselineFor, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import { paragraph, type LegendItem, type Topic } from '../content'
import { SMALL, stacked, type Row } from './lines'

/** The legend as a list, for when the map's page has no room to spare. */
export function legendTopic(items: readonly LegendItem[]): Topic {
  const entries = items.map(({ sample, meaning }) => [
    paragraph([meaning], { kind: 'sample', sample }),
  ])
  return { heading: 'Legend', entries, isList: true }
}

/** The legend as a strip, its items running on like words. */
export function legendStrip(items: readonly LegendItem[], width: number, em: number): Row {
  const size = em * SMALL
  const scale = size / SMALL_TEXT
  const height = em * 1.6
  const rows: Row[] = []
  let x = Infinity
  for (const { sample, meaning } of items) {
    const indent = sample.bounds.width * scale + em * 0.45
    const length = indent + textWidth(meaning, size)
    if (x + length > width) {
      rows.push({ height, shapes: [] })
      x = 0
    }
    const corner = {
      x: x - sample.bounds.x * scale,
      y: height / 2 - centreOf(sample.bounds).y * scale,
    }
    const y = baselineFor(height / 2, size)
    const text: Shape = { kind: 'text', text: meaning, x: x + indent, y, size, fill: 'ink' }
    rows[rows.length - 1].shapes.push(...placed(sample.shapes, corner, scale), text)
    x += length + em * 1.1
  }
  return stacked(rows)
}
