// A paragraph, with what stands before it and any boxes that follow it.
import { around, centreOf } from '../../base/geometry'
import { cutBox, SMALL_TEXT } from '../../drawing/card'
import { baselineFor, centredText, placed, type Shape } from '../../drawing/shapes'
import { roomFor, textWidth } from '../../drawing/text/text-width'
import type { Marker, Paragraph } from '../content'
import { fitted, HEADING, lazyRow, LEADING, SMALL, textRows, type Row } from './lines'
import { tallyRows } from './tracks'

export function* paragraphRows(paragraph: Paragraph, width: number, em: number): Generator<Row> {
  const { spans, marker, tally = [] } = paragraph
  let lead = marker && drawMarker(marker, em)
  const indent = lead?.indent ?? 0
  const withLead = (row: Row): Row => {
    const { shapes = [], padding: y = 0 } = lead ?? {}
    lead = undefined
    if (indent === 0) return row
    return lazyRow(row.height + y, () =>
      placed(shapes, { x: 0, y }).concat(placed(row.shapes, { x: indent, y })),
    )
  }

  const room = width - indent
  let last: Row | undefined
  for (const row of textRows(spans, room, em, { isEntry: true })) {
    if (last) yield withLead(last)
    last = row
  }
  const boxes = tallyRows(tally, room, em)
  const x = room - (boxes.at(0)?.width ?? 0)
  const rows = boxes.map(({ height, shapes }) => ({ height, shapes: placed(shapes, { x, y: 0 }) }))
  const [line] = last!.shapes
  const used = line?.kind === 'text' ? line.x + roomFor(line) + em * 0.4 : 0
  if (rows.length > 0 && used <= x) last!.shapes.push(...rows.shift()!.shapes)
  for (const row of [last!, ...rows]) yield withLead(row)
}

function drawMarker(marker: Marker, em: number) {
  const middle = (em * LEADING) / 2
  const box = (width: number, height: number) => around({ x: width / 2, y: middle }, width, height)
  if (marker.kind === 'tick') {
    const style = { stroke: 'edge', weight: em * 0.11 } as const
    const shapes = [cutBox(box(em * 1.1, em * 1.1), style, em * 0.2, em * 0.2)]
    return { indent: em * 1.6, padding: em * 0.1, shapes }
  }
  if (marker.kind === 'number') {
    const text = `${marker.number}.`
    const y = baselineFor(middle, em)
    const shapes: Shape[] = [{ kind: 'text', text, x: 0, y, size: em, ...HEADING, fill: 'ink' }]
    return { indent: textWidth(text, em, HEADING) + em * 0.45, padding: 0, shapes }
  }
  if (marker.kind === 'sample') {
    const { bounds, shapes } = marker.sample
    const [scale, centre] = [(em * SMALL) / SMALL_TEXT, centreOf(bounds)]
    const room = Math.max(em * 2.2, bounds.width * scale)
    const offset = { x: room / 2 - centre.x * scale, y: middle - centre.y * scale }
    return { indent: room + em * 0.5, padding: em * 0.3, shapes: placed(shapes, offset, scale) }
  }
  const { text, paint, dashed, peers = [], portrait } = marker
  const side = em * 1.7
  const shapes = portrait ? fitted(portrait, box(side, side)) : []
  let indent = portrait ? side + em * 0.3 : 0
  if (text) {
    const widest = Math.max(...[text, ...peers].map((it) => textWidth(it, em * SMALL, true)))
    const tag = { ...box(Math.max(em * 1.25, widest + em * 0.6), em * 1.25), x: indent }
    const dash = dashed ? [em * 0.2, em * 0.25] : undefined
    shapes.push(
      { kind: 'box', ...tag, radius: em * 0.45, weight: em * 0.09, stroke: paint, dash },
      centredText(text, centreOf(tag), em * SMALL, { fill: paint, bold: true }),
    )
    indent += tag.width + em * 0.4
  }
  return { indent, padding: em * (portrait ? 0.45 : 0.15), shapes }
}
