import {
  along,
  around,
  boundsOf,
  distance,
  grown,
  halfWay,
  heading,
  overlap,
  partWay,
  passage,
  pointOf,
  type Point,
  type Rect,
} from '../base/geometry'
import type { Link } from '../map/schema'
import { LINE_HEIGHT, SMALL_TEXT, smallText, withHalo, type Card } from './card'
import { drawIcon } from './icons'
import {
  baselineFor,
  centredText,
  SHARE_BEFORE,
  type Figure,
  type Line,
  type Outline,
  type Shape,
} from './shapes'
import { textWidth } from './text/text-width'
import { widestLine, widestWord, wrap } from './text/wrap'

/** Millimetres between the middles of a corridor's walls. */
export const CORRIDOR = 28

const WEIGHT = 1.8
const PLATE_HEIGHT = 12
const DIFFICULTY_SIZE = 9
const ICON_SIZE = 8
const LABEL_WIDTH = 36
const HALO = 1.2
const PLATE = { fill: 'card', stroke: 'link', weight: 0.6, detail: true } as const

/** What a link looks like on a deck. */
export interface LinkArt extends Figure {
  /** How far along the link it stands. */
  share: number
  /** How far it reaches to either side. */
  reach: number
}

export interface DrawnLink {
  link: Link
  from: Card
  to: Card
  /** The part that shows, from one card's edge to the other's. */
  path: Point[]
  middle: Point
  hasHalo: boolean
  /** It goes under every link's line. */
  art?: LinkArt
  line: Figure
  /** The bounds of a one-way link's arrowhead. */
  arrow?: Rect
  /** Its difficulty, door and label, which go over the cards. */
  signs?: Figure
}

export function drawLink(link: Link, from: Card, to: Card, hasHalo = false): DrawnLink {
  const centre = ({ section: { x, y } }: Card) => ({ x, y })
  const path = [centre(from), ...(link.via ?? []).map(pointOf), centre(to)]
  const last = path.length - 1
  const ends = [
    edgePoint(from.bounds, path[0], path[1]),
    edgePoint(to.bounds, path[last], path[last - 1]),
  ]
  ;[path[0], path[last]] = ends

  const dash = link.state === 'blocked' ? [0.1, 4] : link.physique ? [3.5, 4] : undefined
  const head = link.oneWay ? arrowHead(path[last - 1], path[last]) : undefined
  const shapes: Shape[] = [
    ...(hasHalo ? haloOf(path, head) : []),
    { kind: 'line', points: path, stroke: 'link', weight: WEIGHT, dash },
    ...(head ? [head] : []),
  ]
  const line = { bounds: grown(boundsOf(path), 5), shapes, path }
  const arrow = head && boundsOf(head.points)
  return withSigns({ link, from, to, path, middle: halfWay(path).point, hasHalo, line, arrow })
}

/** It stops short, since the cards would let its round ends show through. */
function haloOf(path: Point[], head?: Line): Shape[] {
  const inset = (end: Point, next: Point) =>
    along(end, next, Math.min(0.5, HALO / distance(end, next)))
  const points = [inset(path[0], path[1]), ...path.slice(1, -1), inset(path.at(-1)!, path.at(-2)!)]
  const style = { stroke: 'card', opacity: 0.8, detail: true } as const
  const shaft: Shape = { kind: 'line', points, weight: WEIGHT + 2 * HALO, ...style }
  return head ? [shaft, { ...head, fill: undefined, weight: 2 * HALO, ...style }] : [shaft]
}

/** Where the way from `inside` to `towards` leaves an outline. */
export function edgePoint(rect: Outline, inside: Point, towards: Point): Point {
  if (rect.isRound)
    return along(inside, towards, Math.min(1, rect.width / 2 / distance(inside, towards)))
  return along(inside, towards, passage(inside, towards, rect)?.[1] ?? 0)
}

export function arrowHead(from: Point, tip: Point, fill: Shape['fill'] = 'link', size = 8): Line {
  const { x, y } = heading(from, tip)
  const corner = (side: number) => ({
    x: tip.x - x * size - y * side * size * 0.55,
    y: tip.y - y * size + x * side * size * 0.55,
  })
  return { kind: 'line', points: [tip, corner(1), corner(-1)], closed: true, fill }
}

/** A difficulty's plate alone, about the origin. */
export const drawDifficulty = (physique: number): Figure => drawPlate({ physique }, { x: 0, y: 0 })

/** The sign on a closed or blocked link's art, about the origin. */
export const drawStateSign = (state: Link['state']): Figure =>
  drawPlate({ state }, { x: 0, y: 0 }, true)

/** With its signs in their usual place: on its art, or else half way. */
export function withSigns(drawn: DrawnLink): DrawnLink {
  const { plate, captions } = signsAt(drawn, drawn.art?.share ?? 0.5)
  if (captions.length > 0) return { ...drawn, signs: signsOf([plate, captions[0]]) }
  return { ...drawn, signs: plate.shapes.length > 0 ? plate : undefined }
}

/** Its plate a share of the way along, and each place where its label could then stand, the best first. */
export function signsAt({ link, from, to, path, art, hasHalo }: DrawnLink, share: number) {
  const { point, direction } = partWay(path, share)
  const plate = drawPlate(link, point, !!art)
  const label = link.label?.trim()
  if (!label) return { plate, captions: [] }
  const clearOfArt = (art ? captionsOff(label, point, direction, art.reach) : []).filter(
    ({ bounds }) => !overlap(bounds, from.bounds) && !overlap(bounds, to.bounds),
  )
  const captions = [...clearOfArt, ...captionsBeside(label, plate.bounds, direction)]
  return { plate, captions: hasHalo ? captions.map(withHalo) : captions }
}

export const signsOf = (parts: readonly Figure[]): Figure => ({
  bounds: boundsOf(parts.map(({ bounds }) => bounds)),
  shapes: parts.flatMap(({ shapes }) => shapes),
})

/** A link's door and difficulty. With neither, it has no shapes. */
function drawPlate(
  { physique, state = 'open' }: Omit<Link, 'between'>,
  middle: Point,
  isOnArt = false,
): Figure {
  const icon = state === 'open' ? undefined : state === 'closed' ? 'door' : 'blocked'
  const difficulty = physique ? `(${physique})` : ''
  if (!icon && !difficulty) return { bounds: around(middle, 2), shapes: [] }

  // A round sign leaves more of a door in sight.
  if (icon && !difficulty && isOnArt) {
    const disc: Shape = { kind: 'circle', ...middle, radius: 5.4, ...PLATE }
    return { bounds: around(middle, 10.8), shapes: [disc, ...drawIcon(icon, middle, 6.2, 'ink')] }
  }

  const iconWidth = icon ? ICON_SIZE + (difficulty ? 1.5 : 0) : 0
  const width = iconWidth + textWidth(difficulty, DIFFICULTY_SIZE, true) + 4
  const bounds = around(middle, width, PLATE_HEIGHT)
  const shapes: Shape[] = [{ kind: 'box', ...bounds, radius: 3, ...PLATE }]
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

const isLevel = (direction: Point) => Math.abs(direction.y) < 0.3

/** The places on either side of a link that are at least `reach` from it. */
function captionsOff(label: string, middle: Point, direction: Point, reach: number): Figure[] {
  const across = { x: -direction.y, y: direction.x }
  const first = Math.sign(isLevel(direction) ? across.y : across.x)
  return [first, -first].flatMap((side, place) => {
    const edge = { x: middle.x + across.x * side * reach, y: middle.y + across.y * side * reach }
    const captions = captionsBeside(label, around(edge, 0), direction)
    return [captions[place], captions[captions.length / 2 + place]]
  })
}

/**
 * Each place where a label could stand. The first is under a level link, and beside a steep one on
 * the side that the line leaves clear. The second is opposite that.
 */
function captionsBeside(label: string, plate: Rect, direction: Point): Figure[] {
  const longestWord = widestWord(label, SMALL_TEXT)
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
    return isLevel(direction) ? [...stacked, ...corners] : [...flanking, ...stacked, ...corners]
  })
}
