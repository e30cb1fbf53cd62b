// Cards on paper. They share their edges, so that a few straight cuts free them all.
import type { Point, Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { creditOf } from '../../drawing/portraits/credit'
import { placed, type Shape } from '../../drawing/shapes'
import type { Leaf } from '../frame'
import type { PrintOptions } from '../options'
import { LEAST_TEXT, MARGIN, orientationsOf } from '../paper'
import { stacked, textRows } from '../text/lines'
import { CARD, drawCards, type CardFace } from './cards'
import { CUT_LINE, tooManyExtras } from './cut-outs'

const ADVICE = 'Print at 100%, and cut from mark to mark. Tick in pencil, to use them again.'
const LARGE_PRINT = 1.4
// In millimetres.
/** A little under the usual margin, which would leave A4 half a millimetre short of three cards. */
const SIDE_MARGIN = 9.5
/** Under the cards: the marks, and two lines of text. */
const FOOT = 10.2
const MARK = { from: 0.8, to: 3.8 }
const FOLIO_ROOM = 45

/** @throws SheetError, as soon as there are more than `most` cards. */
export function drawnCards(faces: readonly CardFace[], most: number, tooMany: () => Error) {
  const cards: Shape[][] = []
  for (const face of faces)
    for (const card of drawCards(face)) if (cards.push(card) > most) throw tooMany()
  return cards
}

/** The paper lies whichever way holds more. @throws SheetError past the limit on pages. */
export function cardPages(
  name: string,
  faces: readonly CardFace[],
  { paper, largePrint }: PrintOptions,
): Leaf[] {
  const scale = largePrint ? LARGE_PRINT : 1
  const card = { width: CARD.width * scale, height: CARD.height * scale }
  const [upright, onItsSide] = orientationsOf(paper).map((size) => {
    const across = Math.floor((size.width - 2 * SIDE_MARGIN) / card.width)
    const down = Math.floor((size.height - 2 * MARGIN - FOOT) / card.height)
    return { size, across, count: across * down }
  })
  const { size, across, count } = onItsSide.count > upright.count ? onItsSide : upright
  const cards = drawnCards(faces, LIMITS.pages * count, tooManyExtras)
  const corner = { x: (size.width - across * card.width) / 2, y: MARGIN }

  return Array.from({ length: Math.ceil(cards.length / count) }, (_, page): Leaf => {
    const own = cards.slice(page * count, (page + 1) * count)
    const shapes = own.flatMap((shapes, at): Shape[] => {
      const place = { x: (at % across) * card.width, y: Math.floor(at / across) * card.height }
      const edge: Shape = { kind: 'box', ...place, ...card, ...CUT_LINE, stroke: 'rule' }
      return [edge, ...placed(shapes, place, scale)]
    })
    const marks = cutMarks(Math.min(across, own.length), Math.ceil(own.length / across), card)
    const width = size.width - 2 * MARGIN - FOLIO_ROOM
    const notes = stacked(
      [`${name}. ${ADVICE}`, creditOf(shapes)].flatMap((text) => [
        ...textRows([{ text }], width, LEAST_TEXT),
      ]),
    )
    const foot = { x: MARGIN, y: size.height - MARGIN - notes.height }
    return {
      ...size,
      head: 'cards',
      shapes: [...placed([...shapes, ...marks], corner), ...placed(notes.shapes, foot)],
    }
  })
}

/** In line with each cut, outside the cards at both of its ends. */
function cutMarks(across: number, down: number, { width, height }: Size): Shape[] {
  const marks = (cards: number, step: number, end: number, at: (a: number, b: number) => Point) =>
    Array.from({ length: cards + 1 }, (_, cut) =>
      [
        [-MARK.to, -MARK.from],
        [end + MARK.from, end + MARK.to],
      ].map((ends): Shape => {
        const points = ends.map((along) => at(cut * step, along))
        return { kind: 'line', points, stroke: 'ink', weight: 0.2 }
      }),
    ).flat()
  return [
    ...marks(across, width, down * height, (x, y) => ({ x, y })),
    ...marks(down, height, across * width, (y, x) => ({ x, y })),
  ]
}
