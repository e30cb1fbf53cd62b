// Another program's lines, which may overlap, repeat and come in thousands of pieces, as a level's walls.
import simplify from 'simplify-js'
import { along, grown, passage, pointOf, type Point, type Rect } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { groupBy } from '../base/lists'
import type { Segment } from '../base/polygons'
import { cornerAt } from '../map/edits'
import { wallSegments, type Corner, type Wall } from '../map/schema'

type Piece = [Corner, Corner]

/** Keeps a wall along the very edge from being lost to rounding. */
const SLACK = 1e-6

/** What lies within the area, rounded as a file holds it. Undefined if that has no length. */
export function pieceWithin([a, b]: Segment, area: Rect): Piece | undefined {
  const shares = passage(a, b, grown(area, SLACK))
  if (!shares?.every(Number.isFinite)) return undefined
  const [from, to] = shares.map((share) => cornerAt(along(a, b, share)))
  return `${from}` === `${to}` ? undefined : [from, to]
}

/** Pieces that meet end to end, as lines. A line stops where three meet, so that no such corner is simplified away. */
function joined(pieces: readonly Piece[]): Point[][] {
  const namesakes = groupBy(pieces, (ends) => ends.map(String).sort().join(' '))
  const left = new Set([...namesakes.values()].map(([first]) => first))
  const ends = [...left].flatMap((piece) => piece.map((corner) => ({ piece, corner })))
  const meetings = groupBy(ends, ({ corner }) => `${corner}`)

  function onwardFrom(start: Corner): Corner[] {
    const corners = [start]
    for (;;) {
      const meeting = meetings.get(`${corners.at(-1)}`)!
      const next = meeting.length === 2 && meeting.find(({ piece }) => left.has(piece))
      if (!next) return corners
      left.delete(next.piece)
      corners.push(next.piece[next.piece[0] === next.corner ? 1 : 0])
    }
  }

  const lines: Point[][] = []
  for (const piece of left) {
    left.delete(piece)
    const ahead = onwardFrom(piece[1])
    lines.push(onwardFrom(piece[0]).reverse().concat(ahead).map(pointOf))
  }
  return lines
}

/** At worst, the simplifier takes the square of a line's length in time, and that length in stack. */
const MOST_AT_ONCE = 500

function simplified(line: Point[], tolerance: number): Wall {
  const kept = [line[0]]
  for (let start = 0; start < line.length - 1; start += MOST_AT_ONCE)
    kept.push(...simplify(line.slice(start, start + MOST_AT_ONCE + 1), tolerance, true).slice(1))
  return kept.map(cornerAt)
}

/** How far a wall may stray, as a share of a grid square. The first does not show. */
const TOLERANCES = [0.01, 0.02, 0.04, 0.08, 0.16, 0.25]

/** The most exact walls that a level can hold, if any, and how far they may stray in millimetres. */
export function fittedWalls(pieces: readonly Piece[], square: number) {
  const lines = joined(pieces)
  for (const share of TOLERANCES) {
    const tolerance = share * square
    const walls = lines
      .map((line) => simplified(line, tolerance))
      // A small ring shrinks to a point.
      .filter((wall) => wall.length > 2 || `${wall[0]}` !== `${wall[1]}`)
    if (wallSegments(walls) <= LIMITS.wallSegments)
      return { walls, strays: share === TOLERANCES[0] ? undefined : tolerance }
  }
  return undefined
}
