// What is written about a system, and the plate that it is written on.
import { around, type Point } from '../../../base/geometry'
import { briefly, clipped } from '../../../base/text'
import type { Paint } from '../../../drawing/palette'
import { centredText, type Figure, type Shape } from '../../../drawing/shapes'
import { textWidth } from '../../../drawing/text/text-width'
import { wrap } from '../../../drawing/text/wrap'
import type { Level, System } from '../model/schema'
import { drawSign, hasPort, kindText, SIGNS, type Sign } from './signs'

export interface Words {
  text: string
  sign?: Sign
  fill?: Paint
  bold?: boolean
  /** The colour of a patch behind them. */
  badge?: Paint
}

export type Lines = Words[][]

/** In ems. */
const [LINE, ICON, GAP, PADDING] = [1.23, 0.92, 0.3, 0.3]

const widthOf = ({ text, sign, bold, badge }: Words) =>
  textWidth(text, 1, bold) + (sign ? ICON + (text ? GAP / 2 : 0) : 0) + (badge ? PADDING : 0)

const lengthOf = (line: Words[]) => line.reduce((sum, it) => sum + widthOf(it) + GAP, -GAP)

export const plateSize = (lines: Lines, size: number) => ({
  width: (Math.max(...lines.map(lengthOf)) + 2 * PADDING) * size,
  height: (lines.length * LINE + 0.15) * size,
})

/** Lines of words on a plate of their own, so that they can lie over lanes. */
export function drawPlate(lines: Lines, middle: Point, size: number, stroke: Paint): Figure {
  const { width, height } = plateSize(lines, size)
  const bounds = around(middle, width, height)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: size / 2.5, fill: 'card', stroke, weight: size / 11 },
  ]
  lines.forEach((line, row) => {
    const y = middle.y + (row - (lines.length - 1) / 2) * LINE * size
    let left = middle.x - (lengthOf(line) * size) / 2
    for (const words of line) {
      const { text, sign, bold, badge, fill = badge ? 'card' : 'ink' } = words
      const room = widthOf(words) * size
      const x = left + room - (badge ? room : textWidth(text, size, bold)) / 2
      if (sign) shapes.push(...drawSign(sign, { x: left + (ICON * size) / 2, y }, ICON * size))
      if (badge) {
        const patch = around({ x, y }, room, 1.1 * size)
        shapes.push({ kind: 'box', ...patch, radius: size / 4, fill: badge })
      }
      if (text) shapes.push(centredText(text, { x, y }, size, { fill, bold }))
      left += room + GAP * size
    }
  })
  return { bounds, shapes }
}

const fullName = ({ id, name }: System) => briefly(name?.trim() || id)

const shortName = (system: System) => clipped(fullName(system), 24)

/** A name that a title would cut short, on lines of at most so many ems. */
export function longName(system: System, width: number): Lines | undefined {
  const text = fullName(system)
  if (text === shortName(system)) return undefined
  const lines = wrap({ text, bold: true }, { width, size: 1, hyphens: true })
  return lines.map(({ wording }) => [{ text: wording.text, bold: true }])
}

/** A name of several words on two lines. */
export function folded(system: System): Lines {
  const words = shortName(system).split(' ')
  const half = Math.ceil(words.length / 2)
  return [words.slice(0, half), words.slice(half)]
    .filter(({ length }) => length > 0)
    .map((it) => [{ text: it.join(' '), bold: true }])
}

/** Its letter and its name. */
export function titleOf(system: System): Words[] {
  const name: Words = { text: shortName(system), bold: true }
  return system.name?.trim() ? [{ text: system.id, fill: 'muted' }, name] : [name]
}

/** Its types, and its port's repairs. */
export function factsOf(system: System): Words[] {
  const { repairs } = system
  const kind: Words = { text: kindText(system), fill: 'muted' }
  return repairs && hasPort(system)
    ? [kind, { sign: 'repairs', text: String(repairs), fill: 'muted' }]
    : [kind]
}

/** What the scenario makes of a system. */
export function tagsOf({ start, goal }: Level, { id, blockade }: System): Sign[] {
  const isEnd = (end: 'from' | 'to') => goal.deliveries?.some((it) => it[end] === id)
  const holds = {
    start: start.systems?.includes(id),
    collect: isEnd('from'),
    deliver: isEnd('to'),
    goal: goal.endAt === id,
    blockade,
  }
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((sign) => holds[sign])
}

/** Tags in words, two to a line. */
export const tagLines = (tags: Sign[]): Lines =>
  [0, 2, 4]
    .map((at) => tags.slice(at, at + 2).map((sign) => ({ sign, text: SIGNS[sign].name })))
    .filter(({ length }) => length > 0)
