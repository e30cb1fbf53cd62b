// Boxes to tick: a tracker's numbered ones, and the small ones that count health.
import { centreOf, type Rect } from '../../base/geometry'
import { cutBox } from '../../drawing/card'
import { centredText, placed, type Shape } from '../../drawing/shapes'
import type { Track } from '../content'
import { LEADING, SMALL, textRows, type Row } from './lines'

/** They differ in outline as well as colour. */
const LOOKS = {
  plain: { fill: 'card', stroke: 'edge', text: 'ink', weight: 0.07, cut: 0.14 },
  marked: { fill: 'hazard', stroke: 'ink', text: 'ink', weight: 0.19, cut: 0.02 },
  loss: { fill: 'enemyFace', stroke: 'danger', text: 'danger', weight: 0.24, cut: 0.29 },
} as const

function numberedBox(number: number, box: Rect, look: keyof typeof LOOKS, em: number): Shape[] {
  const { fill, stroke, text, weight, cut } = LOOKS[look]
  const corner = box.height * cut
  return [
    cutBox(box, { fill, stroke, weight: weight * em }, corner, corner),
    centredText(String(number), centreOf(box), em * SMALL, { fill: text, heading: true }),
  ]
}

export function* trackRows(track: Track, width: number, em: number): Generator<Row> {
  const { boxes, endsInLoss, marks = [] } = track
  const marked = new Set(marks.map(({ value }) => value))
  const lookOf = (number: number) =>
    endsInLoss && number === boxes ? 'loss' : marked.has(number) ? 'marked' : 'plain'

  const gap = em * 0.32
  const rows = Math.ceil(boxes / Math.floor((width + gap) / (em * 1.85 + gap)))
  const across = Math.ceil(boxes / rows)
  const side = Math.min(em * 2.5, (width + gap) / across - gap)
  const height = Math.min(side, em * 2)
  for (let first = 1; first <= boxes; first += across) {
    const shapes: Shape[] = []
    for (let number = first; number < first + across && number <= boxes; number++) {
      const box = { x: (number - first) * (side + gap), y: gap, width: side, height }
      shapes.push(...numberedBox(number, box, lookOf(number), em))
    }
    yield { height: height + gap * (first + across > boxes ? 2 : 1), shapes }
  }

  const key = { x: 0, y: em * 0.2, width: em * 1.85, height: em * LEADING }
  for (const { value, text } of marks) {
    if (!text) continue
    const x = key.width + em * 0.5
    const [first, ...rest] = textRows([{ text }], width - x, em, { isEntry: true })
    const shapes = numberedBox(value, key, lookOf(value), em)
    shapes.push(...placed(first.shapes, { x, y: key.y }))
    yield { height: first.height + 2 * key.y, shapes }
    for (const row of rest) yield { ...row, shapes: placed(row.shapes, { x, y: 0 }) }
  }
}

/** Small boxes in fives, as many to a line of text as there is room for. */
export function tallyRows(labels: readonly string[], width: number, em: number) {
  const [side, step, between] = [em * 1.05, em * 1.22, em * 0.35]
  const most = 5 * Math.max(1, Math.floor((width + between) / (5 * step + between)))
  const height = em * LEADING
  const boxAt = (place: number) => ({
    x: place * step + Math.floor(place / 5) * between,
    y: (height - side) / 2,
    width: side,
    height: side,
  })
  const style = { fill: 'card', stroke: 'edge', weight: em * 0.07 } as const
  return Array.from({ length: Math.ceil(labels.length / most) }, (_, row) => {
    const own = labels.slice(row * most, (row + 1) * most)
    const shapes = own.flatMap((label, place): Shape[] => [
      cutBox(boxAt(place), style, em * 0.16, em * 0.16),
      ...(label ? [centredText(label, centreOf(boxAt(place)), em * SMALL, { fill: 'muted' })] : []),
    ])
    return { height, shapes, width: boxAt(own.length - 1).x + side }
  })
}
