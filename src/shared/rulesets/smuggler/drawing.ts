// Where everything goes on a star map. `signs.ts` says how each thing looks.
import type { Card } from '../../drawing/card'
import { drawMap, figuresOf, type MapDrawing } from '../../drawing/map-drawing'
import type { Paint } from '../../drawing/palette'
import { centredText, type Figure, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import { around, plus, type Point } from '../../map/geometry'
import { clipped } from '../../text'
import type { Level, System } from './schema'
import { DISC, drawSign, drawSystem, kindText, SIGN_TEXT, SIGNS, type Sign } from './signs'

export { DISC, drawHazard, drawShip, drawSign, drawSystem, drawWanted, SIGNS } from './signs'

/** Where the ship and the Wanted counters go at a system, clear of its words. */
export const shipPlace = (system: Point): Point => plus(system, { x: 21, y: -1 })
export const wantedPlace = (system: Point): Point => plus(system, { x: -21, y: -1 })

const LINE = 8
const ICON = 6

interface Words {
  text: string
  sign?: Sign
  fill?: Paint
  bold?: boolean
}

const widthOf = ({ text, sign, bold }: Words) =>
  textWidth(text, SIGN_TEXT, bold) + (sign ? ICON + 1 : 0)

/** Lines of words on a plate of their own, so that they can lie over lanes. */
function drawPlate(lines: Words[][], middle: Point, stroke: Paint): Figure {
  const gap = 2.5
  const widths = lines.map((line) => line.reduce((sum, it) => sum + widthOf(it) + gap, -gap))
  const bounds = around(middle, Math.max(...widths) + 5, lines.length * LINE + 1)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 3, fill: 'card', stroke, weight: 0.6, detail: true },
  ]
  lines.forEach((line, row) => {
    const y = middle.y + (row - (lines.length - 1) / 2) * LINE
    let left = middle.x - widths[row] / 2
    for (const words of line) {
      const { text, sign, fill = 'ink', bold } = words
      if (sign) shapes.push(...drawSign(sign, { x: left + ICON / 2, y }, ICON))
      left += widthOf(words)
      const x = left - textWidth(text, SIGN_TEXT, bold) / 2
      shapes.push(centredText(text, { x, y }, SIGN_TEXT, { fill, bold, detail: true }))
      left += gap
    }
  })
  return { bounds, shapes }
}

export const drawCard = (system: System): Card => ({
  section: system,
  spaces: [{ x: system.x, y: system.y }],
  ...drawSystem(system, system),
})

function drawName(system: System): Figure {
  const { id, hazard, types, repairs } = system
  const name = clipped(system.name?.trim() ?? '', 24)
  const title: Words[] = name
    ? [
        { text: id, fill: 'muted' },
        { text: name, bold: true },
      ]
    : [{ text: id, bold: true }]
  const kind: Words[] = [{ text: kindText(system), fill: 'muted' }]
  if (repairs && !hazard && !types?.includes('wilderness')) {
    kind.push({ sign: 'repairs', text: String(repairs), fill: 'muted' })
  }
  return drawPlate([title, kind], plus(system, { x: 0, y: DISC / 2 + LINE }), 'rule')
}

/** What the scenario makes of a system. */
function tagsOf({ start, goal }: Level, { id, blockade }: System): Words[] {
  const { deliveries = [], endAt } = goal
  const tag = (holds: boolean | undefined, sign: Sign, text = SIGNS[sign].name): Words[] =>
    holds ? [{ sign, text, bold: true }] : []
  const isEnd = (end: 'from' | 'to') => deliveries.some((it) => it[end] === id)
  return [
    ...tag(start.systems?.includes(id), 'start'),
    ...tag(isEnd('from'), 'goal', 'Collect'),
    ...tag(isEnd('to'), 'goal', 'Deliver'),
    ...tag(endAt === id, 'goal', 'Finish'),
    ...tag(blockade, 'blockade'),
  ]
}

export function drawTags(level: Level, system: System): Figure[] {
  const tags = tagsOf(level, system)
  if (tags.length === 0) return []
  const lines = [0, 2, 4].map((at) => tags.slice(at, at + 2)).filter(({ length }) => length > 0)
  const middle = plus(system, { x: 0, y: -DISC / 2 - (lines.length * LINE) / 2 })
  return [drawPlate(lines, middle, SIGNS[tags.at(-1)!.sign!].paint)]
}

/** The systems, lanes and goals: all that stays the same through a game. */
export const drawLevel = (level: Level): MapDrawing => ({
  ...drawMap(level.map, undefined, drawCard),
  captions: level.map.sections.flatMap((system) => [drawName(system), ...drawTags(level, system)]),
})

/** The whole scenario as it is set up. */
export const levelFigures = (level: Level): Figure[] => figuresOf(drawLevel(level))
