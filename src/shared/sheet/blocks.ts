// How each kind of block looks in a column. `em` is the size of body text.
import { baselineFor, centredText, type Shape } from '../drawing/shapes'
import { textWidth } from '../drawing/text-width'
import { around, centreOf } from '../map/geometry'
import type { Block, Marker, Paragraph, Stats, Track } from './content'
import { LEADING, rule, SMALL, textRows, type Row } from './lines'
import { placed } from './place'

export function blockRows(block: Block, width: number, em: number): Iterable<Row> {
  switch (block.kind) {
    case 'paragraph':
      return paragraphRows(block, width, em)
    case 'stats':
      return [statsRow(block, width, em)]
    case 'track':
      return trackRows(block, width, em)
  }
}

export function headingRow(heading: string, width: number, em: number, continued = false): Row {
  const size = em * 1.25
  const y = size
  const shapes: Shape[] = [
    { kind: 'text', text: heading, x: 0, y, size, bold: true, fill: 'ink' },
    rule(width, y + em * 0.45, em * 0.1),
  ]
  if (continued) {
    const x = textWidth(`${heading} `, size, true)
    shapes.push({ kind: 'text', text: '(continued)', x, y, size: em * SMALL, fill: 'muted' })
  }
  return { height: y + em * 0.85, shapes }
}

function* paragraphRows({ spans, marker }: Paragraph, width: number, em: number): Generator<Row> {
  let lead = marker && drawMarker(marker, em)
  const indent = lead?.indent ?? 0
  for (const row of textRows(spans, width - indent, em)) {
    const { shapes = [], padding = 0 } = lead ?? {}
    yield {
      height: row.height + padding,
      shapes: placed(shapes, { x: 0, y: padding }).concat(
        placed(row.shapes, { x: indent, y: padding }),
      ),
    }
    lead = undefined
  }
}

function drawMarker(marker: Marker, em: number) {
  const middle = (em * LEADING) / 2
  const box = (width: number, height: number) => around({ x: width / 2, y: middle }, width, height)
  const outline = { kind: 'box', radius: em * 0.2, weight: em * 0.09 } as const
  if (marker.kind === 'tick') {
    const shapes: Shape[] = [{ ...outline, ...box(em * 1.1, em * 1.1), stroke: 'edge' }]
    return { indent: em * 1.7, padding: em * 0.2, shapes }
  }
  if (marker.kind === 'number') {
    const text = `${marker.number}.`
    const y = baselineFor(middle, em)
    const shapes: Shape[] = [{ kind: 'text', text, x: 0, y, size: em, bold: true, fill: 'ink' }]
    return { indent: textWidth(text, em, true) + em * 0.45, padding: 0, shapes }
  }
  const { text, paint, dashed } = marker
  const tag = box(Math.max(em * 2.1, textWidth(text, em * SMALL, true) + em * 0.7), em * 1.25)
  const shapes: Shape[] = [
    { ...outline, ...tag, stroke: paint, dash: dashed ? [em * 0.2, em * 0.25] : undefined },
    centredText(text, centreOf(tag), em * SMALL, { fill: paint, bold: true }),
  ]
  return { indent: tag.width + em * 0.5, padding: em * 0.25, shapes }
}

function statsRow({ stats }: Stats, width: number, em: number): Row {
  const [nameSize, valueSize] = [em * SMALL, em * 1.15]
  const needs = stats.map(({ name, value }) =>
    Math.max(textWidth(name, nameSize), textWidth(value, valueSize, true)),
  )
  const spare = (width - needs.reduce((sum, need) => sum + need, 0)) / stats.length
  const [y, height] = [em * 0.25, em * 2.8]
  const edge = { stroke: 'edge', weight: em * 0.06 } as const
  const shapes: Shape[] = [{ kind: 'box', x: 0, y, width, height, radius: em * 0.35, ...edge }]
  let left = 0
  stats.forEach(({ name, value }, index) => {
    const x = left + (needs[index] + spare) / 2
    const points = [y, y + height].map((end) => ({ x: left, y: end }))
    if (index > 0) shapes.push({ kind: 'line', points, ...edge })
    shapes.push(
      centredText(name, { x, y: y + em * 0.72 }, nameSize, { fill: 'muted' }),
      centredText(value, { x, y: y + em * 1.98 }, valueSize, { fill: 'ink', bold: true }),
    )
    left += needs[index] + spare
  })
  return { height: height + 2 * y, shapes }
}

function trackRows({ boxes, endsInLoss }: Track, width: number, em: number): Row[] {
  const gap = em * 0.3
  const most = Math.floor((width + gap) / (em * 1.9 + gap))
  const side = (width + gap) / most - gap
  return Array.from({ length: Math.ceil(boxes / most) }, (_, row) => {
    const shapes: Shape[] = []
    for (let column = 0; column < most && row * most + column < boxes; column++) {
      const number = row * most + column + 1
      const box = { x: column * (side + gap), y: gap, width: side, height: side }
      const bold = endsInLoss && number === boxes
      const [paint, weight] = bold ? (['danger', 0.22] as const) : (['edge', 0.09] as const)
      shapes.push(
        { kind: 'box', ...box, radius: em * 0.25, stroke: paint, weight: em * weight },
        centredText(String(number), centreOf(box), em * SMALL, { fill: paint, bold }),
      )
    }
    const isLast = (row + 1) * most >= boxes
    return { height: side + gap * (isLast ? 2 : 1), shapes }
  })
}
