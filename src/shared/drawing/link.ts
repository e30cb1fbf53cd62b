import {
  along,
  around,
  boundsOf,
  distance,
  grown,
  halfWay,
  heading,
  passage,
  pointOf,
  type Point,
  type Rect,
} from '../base/geometry'
import type { Link } from '../map/schema'
import { LINE_HEIGHT, SMALL_TEXT, smallText, type Card } from './card'
import { drawIcon } from './icons'
import {
  baselineFor,
  centredText,
  SHARE_BEFORE,
  type Figure,
  type Outline,
  type Shape,
} from './shapes'
import { textWidth } from './text-width'
import { widestLine, widestWord, wrap } from './wrap'

/** Millimetres between the middles of a corridor's walls. */
export const CORRIDOR = 28

const WEIGHT = 1.8
const PLATE_HEIGHT = 12
const DIFFICULTY_SIZE = 9
const ICON_SIZE = 8
const LABEL_WIDTH = 36

export interface DrawnLink {
  link: Link
  from: Card
  to: Card
  /** The part that shows, from one card's edge to the other's. */
  path: Point[]
  middle: Point
  line: Figure
  /** Its difficulty, door and label, which go over the cards. */
  signs?: Figure
}

export function drawLink(link: Link, from: Card, to: Card): DrawnLink {
  const centre = ({ section: { x, y } }: Card) => ({ x, y })
  const path = [centre(from), ...(link.via ?? []).map(pointOf), centre(to)]
  const last = path.length - 1
  const ends = [
    edgePoint(from.bounds, path[0], path[1]),
    edgePoint(to.bounds, path[last], path[last - 1]),
  ]
  ;[path[0], path[last]] = ends

  const dash = link.state === 'blocked' ? [0.1, 4] : link.physique ? [3.5, 4] : undefined
  const shapes: Shape[] = [{ kind: 'line', points: path, stroke: 'link', weight: WEIGHT, dash }]
  if (link.oneWay) shapes.push(arrowHead(path[last - 1], path[last]))
  const { point: middle, direction } = halfWay(path)
  const line = { bounds: grown(boundsOf(path), 5), shapes, path }
  return { link, from, to, path, middle, line, signs: drawSigns(link, middle, direction) }
}

/** Where the way from `inside` to `towards` leaves an outline. */
export function edgePoint(rect: Outline, inside: Point, towards: Point): Point {
  if (rect.isRound)
    return along(inside, towards, Math.min(1, rect.width / 2 / distance(inside, towards)))
  return along(inside, towards, passage(inside, towards, rect)?.[1] ?? 0)
}

export function arrowHead(from: Point, tip: Point, fill: Shape['fill'] = 'link', size = 8): Shape {
  const { x, y } = heading(from, tip)
  const corner = (side: number) => ({
    x: tip.x - x * size - y * side * size * 0.55,
    y: tip.y - y * size + x * side * size * 0.55,
  })
  return { kind: 'line', points: [tip, corner(1), corner(-1)], closed: true, fill }
}

/** A difficulty's plate alone, about the origin. */
export const drawDifficulty = (physique: number): Figure => drawPlate({ physique }, { x: 0, y: 0 })

function drawSigns(link: Link, middle: Point, direction: Point): Figure | undefined {
  const plate = drawPlate(link, middle)
  const label = link.label?.trim()
  if (label) return signsOf([plate, captionsBeside(label, plate.bounds, direction)[0]])
  return plate.shapes.length > 0 ? plate : undefined
}

export const signsOf = (parts: readonly Figure[]): Figure => ({
  bounds: boundsOf(parts.map(({ bounds }) => bounds)),
  shapes: parts.flatMap(({ shapes }) => shapes),
})

/** A link's door and difficulty. With neither, it has no shapes. */
export function drawPlate(
  { physique, state = 'open' }: Omit<Link, 'between'>,
  middle: Point,
): Figure {
  const icon = state === 'open' ? undefined : state === 'closed' ? 'door' : 'blocked'
  const difficulty = physique ? `(${physique})` : ''
  if (!icon && !difficulty) return { bounds: around(middle, 2), shapes: [] }

  const iconWidth = icon ? ICON_SIZE + (difficulty ? 1.5 : 0) : 0
  const width = iconWidth + textWidth(difficulty, DIFFICULTY_SIZE, true) + 4
  const bounds = around(middle, width, PLATE_HEIGHT)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 3, fill: 'card', stroke: 'link', weight: 0.6, detail: true },
  ]
  if (icon)
    shapes.push(...drawIcon(icon, { ...middle, x: bounds.x + 2 + ICON_SIZE / 2 }, ICON_SIZE, 'ink'))
  if (difficulty) {
    // Brackets hang below the baseline, so they are centred a little higher than capitals.
    const centre = { x: middle.x + iconWidth / 2, y: middle.y - 0.7 }
    shapes.push(
      centredText(difficulty, centre, DIFFICULTY_SIZE, { fill: 'ink', bold: true, detail: true }),
    )
  }
  return { bounds, shapes }
}

/**
 * Each place where a label could stand. The first is under a level link, and beside a steep one on
 * the side that the line leaves clear.
 */
export function captionsBeside(label: string, plate: Rect, direction: Point): Figure[] {
  const longestWord = widestWord(label, SMALL_TEXT)
  const isLevel = Math.abs(direction.y) < 0.3
  const isUpright = Math.abs(direction.x) < 0.3
  const slopesDown = direction.x * direction.y > 0
  const middle = plate.y + plate.height / 2

  // The second width breaks it at every word that it can, to slip between close sections.
  return [LABEL_WIDTH, 0].flatMap((wanted) => {
    const room = Math.min(Math.max(wanted, longestWord), 2 * LABEL_WIDTH)
    const lines = wrap({ text: label }, { width: room, size: SMALL_TEXT })
    const width = widestLine(lines)
    const height = lines.length * LINE_HEIGHT
    const at = (x: number, y: number, align: 'left' | 'center' | 'right'): Figure => ({
      bounds: { x: x - width * SHARE_BEFORE[align], y, width, height },
      shapes: lines.map(({ wording }, line) => ({
        ...smallText(wording, x, baselineFor(y + (line + 0.45) * LINE_HEIGHT, SMALL_TEXT), 'muted'),
        align,
      })),
    })
    const [left, right] = [plate.x - 2, plate.x + plate.width + 2]
    const [over, under] = [plate.y - 0.5 - height, plate.y + plate.height + 0.5]
    const beside = (isHigh: boolean) => middle - (isUpright ? height / 2 : isHigh ? height : 0)
    const stacked = [under, over].map((y) => at(plate.x + plate.width / 2, y, 'center'))
    const flanking = [at(right, beside(slopesDown), 'left'), at(left, beside(!slopesDown), 'right')]
    const corners = [over, under].flatMap((y) => [
      at(plate.x, y, 'left'),
      at(plate.x + plate.width, y, 'right'),
    ])
    return isLevel ? [...stacked, ...corners] : [...flanking, ...stacked, ...corners]
  })
}
