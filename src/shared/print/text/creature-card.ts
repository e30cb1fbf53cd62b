// One card for all that there is to know of an enemy type, a Hero or an ally.
import { around } from '../../base/geometry'
import { cutBox } from '../../drawing/card'
import { baselineFor, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import type { CreatureCard } from '../content'
import {
  atMost,
  fitted,
  HEADING,
  heightOf,
  inPieces,
  lazyRow,
  shortened,
  SMALL,
  stacked,
  textRows,
  type Row,
} from './lines'
import { paragraphRows } from './paragraphs'

// In multiples of the body text's size.
const PADDING = 0.5
const PORTRAIT = 3.2
const CORNER = 0.55
/** A card with more under its head goes on as another, so that any column can hold it. */
const DEEPEST = 29

const HEART = 'M0 4.5L-4.2 0A2.6 2.6 0 0 1 0-3A2.6 2.6 0 0 1 4.2 0Z'

export function* cardRows(card: CreatureCard, width: number, em: number): Generator<Row> {
  const room = width - 2 * PADDING * em
  const title = [
    { text: card.name, ...HEADING },
    ...(card.subtitle ? [{ text: card.subtitle }] : []),
  ]
  const beside = room - (card.portrait ? (PORTRAIT + 0.4) * em : 0)
  const named = atMost(2, textRows(title, beside, em * 1.05, { isEntry: true }))
  const brief = (ending = '') => {
    const name = shortened(card.name, beside - textWidth(ending, em * 1.2), em * 1.05, HEADING)
    return [...textRows([{ text: name, ...HEADING }, { text: ending }], beside, em * 1.05)]
  }

  function* rows(): Generator<Row & { isFoot?: boolean }> {
    if (!named) yield* textRows(title, room, em)
    for (const it of card.rules) yield* paragraphRows(it, room, em)
    for (const it of card.figures)
      for (const row of paragraphRows(it, room, em)) yield Object.assign(row, { isFoot: true })
  }
  let isFirst = true
  for (const piece of inPieces(rows(), DEEPEST * em)) {
    const head = isFirst
      ? headOf(card, named ?? brief(), room - beside, beside, em)
      : stacked(brief('(continued)'))
    const [body, foot] = [false, true].map((it) => piece.filter(({ isFoot }) => !!isFoot === it))
    yield framed(card, { head, body, foot }, width, em)
    isFirst = false
  }
}

function headOf(card: CreatureCard, name: Row[], x: number, width: number, em: number): Row {
  const words = [...name, ...chipsOf(card, width, em)]
  const [height, side] = [heightOf(words), PORTRAIT * em]
  return lazyRow(height, () => [
    ...placed(stacked(words).shapes, { x, y: 0 }),
    ...(card.portrait ? fitted(card.portrait, around({ x: side / 2, y: height / 2 }, side)) : []),
  ])
}

/** Health, and then each stat: by its name if there is room, and on two lines if need be. */
function chipsOf({ health, stats }: CreatureCard, width: number, em: number): Row[] {
  const [size, height, gap, edge] = [em * SMALL, em * 1.4, em * 0.2, em * 0.25]
  const chipsBy = (key: 'name' | 'short') =>
    [{ name: '', short: '', value: health }, ...stats].map(({ [key]: label, value }) => {
      const lead = label ? textWidth(`${label} `, size) : em * 1.05
      return { label, value, lead, need: lead + textWidth(value, em, HEADING) + 2 * edge + gap }
    })
  const needOf = (chips: { need: number }[]) => chips.reduce((sum, it) => sum + it.need, -gap)
  const full = chipsBy('name')
  const chips = needOf(full) <= width ? full : chipsBy('short')
  const lines = needOf(chips) <= width ? [chips] : [chips.slice(0, 2), chips.slice(2)]

  return lines.map((line) =>
    lazyRow(height + gap, () => {
      const spare = Math.min(em, (width - needOf(line)) / line.length)
      const y = baselineFor(gap + height / 2, em)
      let left = 0
      return line.flatMap(({ label, value, lead, need }): Shape[] => {
        const box = { x: left, y: gap, width: need - gap + spare, height }
        const x = left + edge + spare / 2
        left += need + spare
        const heart = { x: x + em * 0.42, y: gap + height * 0.48, scale: em * 0.09 }
        return [
          cutBox(box, { fill: 'card', stroke: 'rule', weight: em * 0.05 }, gap, gap),
          label
            ? { kind: 'text', text: label, x, y, size, fill: 'muted' }
            : { kind: 'path', d: HEART, ...heart, fill: 'danger' },
          { kind: 'text', text: value, x: x + lead, y, size: em, ...HEADING, fill: 'ink' },
        ]
      })
    }),
  )
}

function framed(
  { paint }: CreatureCard,
  { head, body, foot }: { head: Row; body: Row[]; foot: Row[] },
  width: number,
  em: number,
): Row {
  const [x, y, corner] = [PADDING * em, em * 0.3, CORNER * em]
  const top = head.height + 2.3 * y
  const [middle, bottom] = [body, foot].map((rows) =>
    rows.length > 0 ? heightOf(rows) + 1.6 * y : 0,
  )
  const least = top + middle + bottom
  const stretched = (height: number): Shape[] => {
    // Extra depth pads every part alike, so that it leaves no hole.
    const padding = (height - least) / (2 * [top, middle, bottom].filter(Boolean).length)
    const bodyTop = top + 2 * padding
    const footTop = height - bottom - 2 * padding
    const box = { x: 0, y: 0, width, height }
    const points = [x, width - x].map((end) => ({ x: end, y: footTop }))
    const divider: Shape = { kind: 'line', points, stroke: 'rule', weight: em * 0.05 }
    return [
      cutBox({ ...box, height: bodyTop }, { fill: 'floor' }, corner, 0),
      cutBox(box, { stroke: paint, weight: em * 0.09 }, corner, corner),
      ...placed(head.shapes, { x, y: y + padding }),
      ...placed(stacked(body).shapes, { x, y: bodyTop + padding + 0.8 * y }),
      ...(middle && bottom ? [divider] : []),
      ...placed(stacked(foot).shapes, { x, y: footTop + padding + 0.6 * y }),
    ]
  }
  return Object.assign(
    lazyRow(least, () => stretched(least)),
    { stretched },
  )
}
