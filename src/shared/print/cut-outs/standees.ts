// Figures that stand up. Each folds over at its side, so that both of its faces are upright.
import { ORIGIN, type Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { cutBox } from '../../drawing/card'
import { creditOf } from '../../drawing/portraits/credit'
import { centredText, placed, type Figure, type Shape } from '../../drawing/shapes'
import { drawBadge, drawNumber, drawToken, paintsOf, type Token } from '../../drawing/token'
import { textRows, type Row } from '../text/lines'
import { CUT_LINE, tooManyExtras, type CutOuts } from './cut-outs'
import { fittedName, type CutOutToken } from './tokens'

/** One face, in millimetres. It is narrower than a space, and its foot is left blank for a stand. */
const STANDEE = { width: 23.5, height: 46, foot: 12 }
const NAME_PLATE = 8
const ADVICE =
  'Print at actual size, and cut along the solid lines. Fold each on its dashed line, glue it shut, and push its blank foot into a stand.'

type Creature = CutOutToken & { token: Token }

/** For those of the pieces that are creatures. */
export function standeeSheet(pieces: readonly CutOutToken[]): CutOuts {
  const creatures = pieces.filter((it): it is Creature => it.token !== undefined)
  return {
    heading: 'Standees',
    advice: ADVICE,
    credit: creditOf(creatures.flatMap(({ outline }) => outline)),
    rows: (room, em) => standeeRows(creatures, room, em),
  }
}

function* standeeRows(creatures: readonly Creature[], room: Size, em: number): Generator<Row> {
  const { width, height } = STANDEE
  const across = Math.floor(room.width / (2 * width))
  if ((creatures.length / across) * height > LIMITS.pages * room.height) throw tooManyExtras()

  const abridged: string[] = []
  for (let first = 0; first < creatures.length; first += across) {
    const shapes = creatures.slice(first, first + across).flatMap(({ token, name }, column) => {
      const fitted = fittedName(name, em, width - 4)
      if (!fitted.isWhole) abridged.push(name)
      const face = drawStandee(token, fitted)
      const fold = [0, height].map((y) => ({ x: width, y }))
      const both: Shape[] = [
        { kind: 'box', ...ORIGIN, width: 2 * width, height, ...CUT_LINE },
        { kind: 'line', points: fold, ...CUT_LINE, dash: [1.2, 1.2] },
        ...face,
        ...placed(face, { x: width, y: 0 }),
      ]
      return placed(both, { x: column * 2 * width, y: 0 })
    })
    yield { height, shapes }
  }
  for (const text of abridged) yield* textRows([{ text }], room.width, em)
}

function drawStandee(token: Token, { size, lines }: ReturnType<typeof fittedName>): Shape[] {
  const { width, height, foot } = STANDEE
  const { face, line } = paintsOf(token)
  const frame = { x: 1, y: 1, width: width - 2, height: height - foot - 1.5 }
  const plate = { ...frame, y: frame.y + frame.height - NAME_PLATE, height: NAME_PLATE }
  const { portrait, label, badge } = token
  const x = width / 2
  const small = ({ shapes }: Figure, aside: number) =>
    placed(shapes, { x: x + aside, y: plate.y - 3.4 }, 0.55)
  const rowAt = (row: number) =>
    plate.y + NAME_PLATE / 2 + (row - (lines.length - 1) / 2) * size * 1.1
  return [
    cutBox(frame, { fill: face, opacity: token.colour ? 0.16 : 0.6 }, 3, 0),
    { kind: 'box', ...plate, fill: 'card', stroke: line, weight: 0.25 },
    cutBox(frame, { stroke: line, weight: 0.45 }, 3, 0),
    ...placed(
      drawToken({ ...token, label: portrait ? '' : label, badge: undefined }, ORIGIN).shapes,
      { x, y: 12.4 },
      0.8,
    ),
    ...(portrait && label ? small(drawNumber(token, ORIGIN), -6.4) : []),
    ...(badge ? small(drawBadge(badge, ORIGIN, line), 6) : []),
    ...lines.map(({ text, runs }, row) =>
      centredText(text, { x, y: rowAt(row) }, size, { fill: 'ink', runs }),
    ),
  ]
}
