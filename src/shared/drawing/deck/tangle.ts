// Each part of a deck is fitted to all that it meets, which in a tangle would take minutes.
import { boundsOf, centreOf, distance, pointOf, type Point } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { formatCount } from '../../base/text'
import { outlineOf } from '../../map/rooms'
import type { Corner, LevelMap } from '../../map/schema'
import { seenBy } from './walls'

/** In millimetres. */
const SQUARE = 100

function isPiledUp(points: readonly Point[]): boolean {
  const counts = new Map<number, number>()
  return points.some(({ x, y }) => {
    const square = Math.floor(x / SQUARE) * 1000 + Math.floor(y / SQUARE)
    return counts.set(square, (counts.get(square) ?? 0) + 1).get(square)! > LIMITS.deckPile
  })
}

function isTooLong({ sections, links }: LevelMap): boolean {
  const centres = new Map(sections.map((section) => [section.id, section]))
  const lengthOf = (from: string, to: string, via: readonly Corner[] = []) => {
    let [sum, last] = [0, centres.get(from) as Point | undefined]
    for (let at = 0; at <= via.length; at++) {
      const next = at < via.length ? pointOf(via[at]) : centres.get(to)
      if (last && next) sum += distance(last, next)
      last = next
    }
    return sum
  }
  let left = 1000 * LIMITS.deckMetres
  for (const { between, via } of links) left -= lengthOf(between[0], between[1], via)
  // Most sight lines are listed at both ends.
  return (
    left < 0 ||
    sections.some((section) => {
      for (const id of seenBy(section)) left -= lengthOf(section.id, id) / 2
      return left < 0
    })
  )
}

/** Why the map is too tangled for a deck, if it is. */
export function tangleIn(map: LevelMap): string | undefined {
  const drawn = (map.rooms ?? [])
    .map(outlineOf)
    .filter((it) => it.length > 0)
    .map(boundsOf)
  if (isPiledUp(map.sections) || isPiledUp(drawn.map(centreOf)))
    return `more than ${LIMITS.deckPile} sections or rooms lie on top of each other`
  if (
    drawn.reduce((sum, { width, height }) => sum + width * height, 0) >
    1e6 * LIMITS.deckSquareMetres
  )
    return `the drawn rooms cover more than ${LIMITS.deckSquareMetres} square metres in all`
  if (isTooLong(map))
    return `the links and sight lines come to more than ${formatCount(LIMITS.deckMetres)} metres in all`
  return undefined
}
