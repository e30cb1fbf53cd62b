// Laying a corridor: a trail follows the pointer a space at a time, and then becomes spaces and links.
import { around, distance, heading, type Point } from '../../../base/geometry'
import { SPACE } from '../../../drawing/card'
import { append } from '../../../format/edits'
import type { SectionKit } from '../../../level/section-kit'
import { onMap } from '../../../map/edits'
import { freeLetters, linkKey } from '../../../map/letters'
import type { LevelMap, Link, Section } from '../../../map/schema'
import { drawPlace } from '../drawing/signs'
import { SPACING } from '../model/presets'
import type { Level } from '../model/schema'
import { withDoorways } from './walls'

export const SPACES: SectionKit = {
  fields: {},
  draw: drawPlace,
  floorOf: (section) => around(section, SPACE),
  step: { x: SPACING, y: SPACING },
  leastGap: 10,
  rowTolerance: SPACING / 2 - 1,
}

/** A place on a trail. With an `id`, it is a space that the map has already. */
type Stop = Point & { id?: string }

const MOST_STOPS = 200
/** More than half a step, so that an unsteady hand does not turn the corridor. */
const PULL = 0.65 * SPACING
/** A new space nearer than this to another would crowd it, so the corridor joins that one. */
const JOIN = 0.7 * SPACING

function nearest({ sections }: LevelMap, point: Point, reach: number): Section | undefined {
  return sections
    .filter((section) => distance(section, point) < reach)
    .sort((a, b) => distance(a, point) - distance(b, point))
    .at(0)
}

const stopAt = (map: LevelMap, point: Point): Stop => nearest(map, point, JOIN) ?? point

/** Where a corridor begun there starts: on a space, or else in step with the nearest one. */
export function firstStop(map: LevelMap, point: Point, isFree = false): Stop {
  const pressed = nearest(map, point, SPACE / 2)
  if (pressed || isFree) return pressed ?? point
  const origin = nearest(map, point, Infinity) ?? { x: 0, y: 0 }
  const inStep = (axis: 'x' | 'y') =>
    origin[axis] + Math.round((point[axis] - origin[axis]) / SPACING) * SPACING
  return stopAt(map, { x: inStep('x'), y: inStep('y') })
}

const isSame = (a: Stop, b: Stop | undefined) => !!b && distance(a, b) < JOIN

/** The trail, led on to `point` across and down. Going back along it takes its end off. */
export function ledTo(map: LevelMap, before: readonly Stop[], point: Point): Stop[] {
  const trail = [...before]
  const pointedAt = nearest(map, point, SPACE / 2)
  for (let steps = 0; steps < MOST_STOPS && trail.length < MOST_STOPS; steps++) {
    const end = trail.at(-1)!
    const [across, down] = [point.x - end.x, point.y - end.y]
    if (Math.max(Math.abs(across), Math.abs(down)) < PULL) break
    const ahead =
      Math.abs(across) >= Math.abs(down)
        ? { x: end.x + Math.sign(across) * SPACING, y: end.y }
        : { x: end.x, y: end.y + Math.sign(down) * SPACING }
    const next: Stop =
      pointedAt && distance(end, pointedAt) < 1.4 * SPACING ? pointedAt : stopAt(map, ahead)
    if (distance(next, point) >= distance(end, point)) break
    if (isSame(next, trail.at(-2))) trail.pop()
    else trail.push(trail.find((stop) => !next.id && isSame(stop, next)) ?? next)
  }
  return trail
}

/** A straight trail, at any angle. */
export function ruledTo(map: LevelMap, start: Stop, point: Point): Stop[] {
  const { x, y } = heading(start, point)
  const count = Math.min(MOST_STOPS, Math.round(distance(start, point) / SPACING))
  const ahead = Array.from({ length: count }, (_, step) => (step + 1) * SPACING)
  return [start, ...ahead.map((by) => stopAt(map, { x: start.x + x * by, y: start.y + y * by }))]
}

/** Adds the spaces and links that the map lacks, and cuts doorways where those cross a wall. */
export function layCorridor(level: Level, trail: readonly Stop[]): { level: Level; ids: string[] } {
  const { sections, links } = level.map
  const fresh = [...new Set(trail)].filter(({ id }) => id === undefined)
  const letters = freeLetters(
    sections.map(({ id }) => id),
    fresh.length,
  )
  const ids = trail.map((stop) => stop.id ?? letters[fresh.indexOf(stop)])
  const keys = new Set(links.map(({ between }) => linkKey(between)))
  const added: Link[] = []
  const crossings: [Point, Point][] = []
  ids.slice(1).forEach((to, at) => {
    const between: Link['between'] = [ids[at], to]
    if (ids[at] === to || keys.size === keys.add(linkKey(between)).size) return
    added.push({ between })
    crossings.push([trail[at], trail[at + 1]])
  })
  const spaces = fresh.map((stop, at) => ({ id: letters[at], ...onMap(stop) }))
  const laid = append(append(level, ['map', 'sections'], ...spaces), ['map', 'links'], ...added)
  return { level: withDoorways(laid, crossings), ids }
}
