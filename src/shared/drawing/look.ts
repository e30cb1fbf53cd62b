import { memoize } from '../base/memoize'
import { setField } from '../format/edits'
import type { LevelMap, Look } from '../map/schema'
import { isArtPaint } from './art-paints'
import type { Shape } from './shapes'

export const lookOf = ({ look = 'diagram' }: Pick<LevelMap, 'look'>): Look => look

/** The same level comes back if it has that look already, or if none is given. */
export const withLook = <Level extends { map: LevelMap }>(level: Level, look?: Look): Level =>
  !look || look === lookOf(level.map) ? level : setField(level, ['map', 'look'], look)

/**
 * Keeps a result for each look of each object. The checks draw every level as a diagram, and would
 * otherwise leave its deck to be built again.
 */
export function memoizeByLook<Key extends object, Result>(work: (key: Key, look: Look) => Result) {
  const resultsOf = memoize<Key, Partial<Record<Look, Result>>>(() => ({}))
  return (key: Key, look: Look): Result => (resultsOf(key)[look] ??= work(key, look))
}

/** Whether its links and labels lie over art, from which they must stand out. */
export const hasHalos = (map: LevelMap): boolean => lookOf(map) !== 'diagram' || !!map.background

/**
 * Art is drawn once, in colour. A blueprint keeps its outlines, and leaves out what is only shading
 * or a seam. The rules' own paints are left as they are.
 */
export function inLook(look: Look, shapes: Shape[]): Shape[] {
  if (look !== 'blueprint') return shapes
  return shapes.flatMap((shape): Shape | [] => {
    if (!isArtPaint(shape.stroke ?? shape.fill)) return shape
    if (shape.kind === 'text') return { ...shape, fill: 'blueprint' }
    if (!shape.stroke || shape.stroke === 'seam' || shape.stroke === 'shade') return []
    return { ...shape, stroke: 'blueprint', fill: shape.fill && 'card' }
  })
}
