// How each kind of block looks in a column. `em` is the size of body text.
import { around, centreOf } from '../../base/geometry'
import { SMALL_TEXT } from '../../drawing/card'
import { baselineFor, centredText, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import type { Blank, Block, Marker, Paragraph, Stats, Track } from '../content'
import { LEADING, rule, SMALL, textRows, type Row } from './lines'

export function blockRows(block: Block, width: number, em: number): Iterable<Row> {
  switch (block.kind) {
    case 'paragraph':
      return paragraphRows(block, width, em)
    case 'stats':
      return [statsLine(block, width, em) ?? statsRow(block, width, em)]
    case 'readAloud':
      return block.paragraphs.flatMap((spans) => [...textRows(spans, width, em)])
    case 'blank':
      return [blankRow(block, width, em)]
    case 'track':
      return block.marker
        ? tallyRows(block.boxes, block.marker, width, em)
        : trackRows(block, width, em)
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
    const place = { x: width, y, align: 'right' } as const
    shapes.push({ kind: 'text', text: '(continued)', ...place, size: em * SMALL, fill: 'muted' })
  }
  return { height: y + em * 0.85, shapes }
}

function* paragraphRows({ spans, marker }: Paragraph, width: number, em: number): Generator<Row> {
  let lead = marker && drawMarker(marker, em)
  const indent = lead?.indent ?? 0
  for (const row of textRows(spans, width - indent, em, { isEntry: true })) {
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
  if (marker.kind === 'sample') {
    const { bounds, shapes } = marker.sample
    const [scale, centre] = [(em * SMALL) / SMALL_TEXT, centreOf(bounds)]
    const room = Math.max(em * 2.2, bounds.width * scale)
    const offset = { x: room / 2 - centre.x * scale, y: middle - centre.y * scale }
    return { indent: room + em * 0.5, padding: em * 0.3, shapes: placed(shapes, offset, scale) }
  }
  const { text, paint, dashed, peers = [] } = marker
  const widest = Math.max(...[text, ...peers].map((it) => textWidth(it, em * SMALL, true)))
  const tag = box(Math.max(em * 2.1, widest + em * 0.7), em * 1.25)
  const shapes: Shape[] = [
    { ...outline, ...tag, stroke: paint, dash: dashed ? [em * 0.2, em * 0.25] : undefined },
    centredText(text, centreOf(tag), em * SMALL, { fill: paint, bold: true }),
  ]
  return { indent: tag.width + em * 0.5, padding: em * 0.25, shapes }
}

/** Each figure beside its name, if there is room. */
function statsLine({ stats }: Stats, width: number, em: number): Row | undefined {
  const nameSize = em * SMALL
  const needs = stats.map(
    ({ name, value }) => textWidth(`${name} `, nameSize) + textWidth(value, em, true),
  )
  const spare = (width - needs.reduce((sum, need) => sum + need, 0)) / (stats.length + 1)
  if (spare < em * 0.3) return undefined
  const [y, height] = [em * 0.15, em * 1.5]
  const baseline = baselineFor(y + height / 2, em)
  const shapes: Shape[] = [
    { kind: 'box', x: 0, y, width, height, radius: em * 0.35, stroke: 'edge', weight: em * 0.06 },
  ]
  let x = spare * 0.7
  stats.forEach(({ name, value }, index) => {
    const figure = { x: x + needs[index], y: baseline, align: 'right', bold: true } as const
    shapes.push(
      { kind: 'text', text: name, x, y: baseline, size: nameSize, fill: 'muted' },
      { kind: 'text', text: value, ...figure, size: em, fill: 'ink' },
    )
    x += needs[index] + spare * (1 + 0.6 / Math.max(1, stats.length - 1))
  })
  return { height: height + 2 * y, shapes }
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

/** Small plain boxes, in fives. */
function tallyRows(boxes: number, marker: Marker, width: number, em: number): Row[] {
  const lead = drawMarker(marker, em)
  const [side, step, between] = [em * 1.05, em * 1.3, em * 0.5]
  const most = 5 * Math.max(1, Math.floor((width - lead.indent + between) / (5 * step + between)))
  const y = lead.padding + (em * LEADING - side) / 2
  const box = { kind: 'box', y, width: side, height: side, radius: em * 0.2 } as const
  return Array.from({ length: Math.ceil(boxes / most) }, (_, row) => {
    const shapes = row === 0 ? placed(lead.shapes, { x: 0, y: lead.padding }) : []
    for (let column = 0; column < Math.min(most, boxes - row * most); column++) {
      const x = lead.indent + column * step + Math.floor(column / 5) * between
      shapes.push({ ...box, x, stroke: 'edge', weight: em * 0.07 })
    }
    return { height: em * LEADING + lead.padding, shapes }
  })
}

function blankRow({ name }: Blank, width: number, em: number): Row {
  const y = em * 2
  const points = [textWidth(`${name} `, em, true), width].map((x) => ({ x, y }))
  const shapes: Shape[] = [
    { kind: 'text', text: name, x: 0, y, size: em, bold: true, fill: 'ink' },
    { kind: 'line', points, stroke: 'edge', weight: em * 0.06 },
  ]
  return { height: y + em * 0.4, shapes }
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
