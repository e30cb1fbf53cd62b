// The ways that enemies walk: a trail of arrowheads beside the links, and a number at each stop.
import {
  around,
  boundsOf,
  contains,
  distance,
  grown,
  heading,
  ORIGIN,
  overlap,
  partWay,
  passage,
  plus,
  segmentsOf,
  type Point,
  type Rect,
} from '../../../base/geometry'
import { groupBy, unique } from '../../../base/lists'
import { memoize, memoizeLatest } from '../../../base/memoize'
import { SMALL_TEXT, type Card } from '../../../drawing/card'
import type { DrawnLink } from '../../../drawing/link'
import type { MapDrawing } from '../../../drawing/map-drawing'
import {
  centredText,
  pathOfLines,
  type Figure,
  type Path,
  type Shape,
  type Style,
} from '../../../drawing/shapes'
import { textWidth } from '../../../drawing/text/text-width'
import { compileBoard, type LinkEnd } from '../../../map/board'
import { linkKey } from '../../../map/letters'
import { NO_ROUTE, Routes, type Travel } from '../../../map/routes'
import type { Link } from '../../../map/schema'
import { moveTraitsOf, waypointsOf } from '../model/move-kinds'
import type { EnemyType, Level } from '../model/schema'
import { linksSeenToChange, madeIn } from './in-play'
import { corners } from './link-art'

export interface Patrol {
  stops: string[]
  travel: Travel
  /** The names of the enemy types that walk it, and of the enemies whose own route it is. */
  walkers: string[]
}

export const travelOf = ({ agile }: EnemyType): Travel => (agile ? 'agile' : 'plain')

/** The different patrols that the level's enemies walk. A patrol's place in this list gives its mark. */
export function patrolsOf(level: Level): Patrol[] {
  const { map, enemyTypes, enemies } = level
  const become = new Set(madeIn(level, 'type').map(({ type }) => type))
  const walked = enemyTypes.flatMap((type) =>
    (type.tactics ?? [])
      .filter(({ move }) => moveTraitsOf(move).route?.shape === 'route')
      .flatMap(({ move }): { name: string; route?: string[] }[] => {
        const figures = enemies.filter((it) => it.type === type.name || become.has(type.name))
        if (move === 'patrol') return figures
        return figures.length > 0 ? [{ name: type.name, route: waypointsOf(move) }] : []
      })
      .map(({ name, route = [] }) => ({
        stops: route.filter((stop) => map.sections.some(({ id }) => id === stop)),
        travel: travelOf(type),
        name,
      }))
      .filter(({ stops }) => stops.length > 0),
  )
  return [...groupBy(walked, ({ stops, travel }) => [travel, ...stops].join()).values()].map(
    (same) => ({
      stops: same[0].stops,
      travel: same[0].travel,
      walkers: unique(same.map(({ name }) => name)),
    }),
  )
}

/** From each stop to the next, and from the last to the first. */
export const legsOf = (stops: readonly string[]) =>
  stops.map((stop, at): [string, string] => [stop, stops[(at + 1) % stops.length]])

/** The links that an enemy takes, by the rules' own tie-break. Undefined if there is no route. */
export function wayOf(
  routes: Routes,
  leg: [string, string],
  travel: Travel,
): LinkEnd[] | undefined {
  const [from, to] = leg.map((id) => routes.board.indexOf.get(id)!)
  const left = routes.distancesTo(to, travel)
  if (left[from] === NO_ROUTE) return undefined
  const steps: LinkEnd[] = []
  for (let here = from; here !== to; here = steps.at(-1)!.to) {
    const isNearer = (end: LinkEnd) => left[end.to] === left[here] - 1
    steps.push(
      routes.exits(here).find((end) => (travel === 'agile' || !end.physique) && isNearer(end))!,
    )
  }
  return steps
}

/** Each patrol has the next of these, pointing along x. A bare > would be read as “more than”. */
const MARKS = [
  { isSolid: true, lines: [corners([-1.7, -1.5], [1.8, 0], [-1.7, 1.5], [-0.7, 0])] },
  { isSolid: false, lines: [corners([-2.2, 0], [2, 0]), corners([0.4, -1.6], [2, 0], [0.4, 1.6])] },
  { isSolid: false, lines: [-1.9, 0.3].map((x) => corners([x, -1.6], [x + 1.6, 0], [x, 1.6])) },
  { isSolid: true, lines: [-2.3, 0.5].map((x) => corners([x, -1.2], [x + 1.8, 0], [x, 1.2])) },
]
/** Millimetres from one mark to the next, and to the right of a link for each of two lanes. */
const [STRIDE, LANES] = [9, [5.6, 10]]
const MOST_MARKS = 200

/** A patrol's mark at each of those places. */
function marksAt(patrol: number, places: { point: Point; direction: Point }[]): Path {
  const { isSolid, lines } = MARKS[patrol % MARKS.length]
  const all = places.flatMap(({ point, direction: { x, y } }) =>
    lines.map((line) =>
      line.map((it) => plus(point, { x: it.x * x - it.y * y, y: it.x * y + it.y * x })),
    ),
  )
  const style: Style = isSolid ? { fill: 'enemy', weight: 0.4 } : { weight: 0.9 }
  return pathOfLines(all, isSolid, { stroke: 'enemy', ...style })
}

/** The line that far to the right of a path. */
function rightOf(path: Point[], by: number): Point[] {
  const ways = segmentsOf(path).map((ends) => heading(...ends))
  return path.map((point, at) => {
    const [before, after] = [ways[at - 1] ?? ways[at], ways[at] ?? ways[at - 1]]
    const mitre = by / Math.max(0.5, 1 + before.x * after.x + before.y * after.y)
    return plus(point, { x: -(before.y + after.y) * mitre, y: (before.x + after.x) * mitre })
  })
}

/** It keeps to the right, so that the way there and the way back are apart. */
function trailAlong({ path, from, to }: DrawnLink, isBack: boolean, patrol: number): Figure {
  const lane = rightOf(isBack ? path.toReversed() : path, LANES[patrol % LANES.length])
  const length = segmentsOf(lane).reduce((sum, ends) => sum + distance(...ends), 0)
  const count = Math.max(1, Math.min(MOST_MARKS, Math.round(length / STRIDE)))
  const all = Array.from({ length: count }, (_, at) => partWay(lane, (at + 0.5) / count))
  const places = all.filter(
    ({ point }) => ![from, to].some((it) => contains(grown(it.bounds, 2), point)),
  )
  const marks = marksAt(patrol, places.length > 0 ? places : all)
  const halo: Shape = {
    ...marks,
    fill: undefined,
    stroke: 'card',
    weight: 2.2,
    opacity: 0.8,
    detail: true,
  }
  return { bounds: grown(boundsOf(lane), 3), shapes: [halo, marks] }
}

const trailsBeside = memoize<DrawnLink, Map<string, Figure>>(() => new Map())

export function drawTrail(
  steps: readonly LinkEnd[],
  patrol: number,
  { links, cards }: MapDrawing,
): Figure[] {
  return unique(
    steps.flatMap(({ link, to }) => {
      const drawn = links[link]
      if (!drawn) return []
      const isBack = drawn.to !== cards[to]
      const [known, key] = [trailsBeside(drawn), `${patrol} ${isBack}`]
      if (!known.has(key)) known.set(key, trailAlong(drawn, isBack, patrol))
      return known.get(key)!
    }),
  )
}

/** A stop's turns in a patrol, after that patrol's mark. */
export function drawStop(patrol: number, turns: string, centre: Point): Figure {
  const bounds = around(centre, textWidth(turns, SMALL_TEXT, true) + 11, 9.6)
  const mark = { point: { x: bounds.x + 4.6, y: centre.y }, direction: { x: 1, y: 0 } }
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 4.8, fill: 'card', stroke: 'enemy', weight: 0.7 },
    marksAt(patrol, [mark]),
    centredText(turns, { x: centre.x + 2.4, y: centre.y }, SMALL_TEXT, {
      fill: 'enemy',
      bold: true,
    }),
  ]
  return { bounds, shapes: shapes.map((shape) => ({ ...shape, detail: true })) }
}

/** Which of a list's places, counted from 1, hold that stop. */
export const turnsAt = (stops: readonly string[], stop: string): string =>
  stops.flatMap((each, at) => (each === stop ? at + 1 : [])).join(', ')

/** At a corner of the card, on its edge, where no link or sign is in the way. */
function placeStop(
  card: Card,
  patrol: number,
  turns: string,
  links: DrawnLink[],
  taken: Rect[],
): Figure {
  const { x, y, width, height } = card.bounds
  const size = drawStop(patrol, turns, card.section).bounds
  const spare = Math.max(0, width - size.width - 4)
  const places = [1, 0, 0.65, 0.35].flatMap((share) =>
    [y - 2.6, y + height + 3.6].map((middle) => ({
      x: x + 2 + size.width / 2 + share * spare,
      y: middle,
    })),
  )
  const areas = places.map((it) => around(it, size.width + 1, size.height))
  const isFree = (area: Rect) => !taken.some((it) => overlap(it, area))
  const isOffLinks = (area: Rect) =>
    links.every(
      ({ path, signs }) =>
        !(signs && overlap(signs.bounds, area)) &&
        !segmentsOf(path).some(([a, b]) => passage(a, b, grown(area, 7))),
    )
  const best = areas.find((it) => isFree(it) && isOffLinks(it)) ?? areas.find(isFree) ?? areas[0]
  taken.push(best)
  return drawStop(patrol, turns, places[areas.indexOf(best)])
}

/** At the start, and once effects have opened all that they can. A drag changes neither. */
const routesOf = memoize((links: Link[]) =>
  memoizeLatest((letters: string, opened: Set<string>) => {
    const sections = letters.split(',').map((id) => ({ id, ...ORIGIN }))
    const board = compileBoard({ sections, links })
    const states = links.map(({ between, state = 'open' }) =>
      opened.has(linkKey(between)) ? 'open' : state,
    )
    return [new Routes(board), new Routes(board, states)]
  }),
)

/** A game gives its routes as they are `now`. Else, where no way is open, a trail takes one that effects will open. */
export function drawPatrols(
  level: Level,
  drawing: MapDrawing,
  now?: Routes,
): Pick<MapDrawing, 'trails' | 'captions'> {
  const patrols = patrolsOf(level)
  if (patrols.length === 0) return {}
  const { sections, links } = level.map
  const [routes, later] = now
    ? [now, now]
    : routesOf(links)(sections.map(({ id }) => id).join(), linksSeenToChange(level).opened)
  const trails = patrols.flatMap(({ stops, travel }, patrol) => {
    const steps = legsOf(stops).flatMap(
      (leg) => wayOf(routes, leg, travel) ?? wayOf(later, leg, travel) ?? [],
    )
    return drawTrail(steps, patrol, drawing)
  })

  const taken: Rect[] = []
  const captions = patrols.flatMap(({ stops }, patrol) =>
    unique(stops).map((stop) => {
      const near = routes.board.ends[routes.board.indexOf.get(stop)!].flatMap(
        ({ link }) => drawing.links[link] ?? [],
      )
      return placeStop(drawing.cardOf.get(stop)!, patrol, turnsAt(stops, stop), near, taken)
    }),
  )
  return { trails, captions }
}
