// The hull and its armour.
import { along, boundsOf, distance, grown, type Point } from '../../base/geometry'
import { memoizeLatest } from '../../base/memoize'
import { edgesOf, offset, type Region } from '../../base/polygons'
import type { Look } from '../../map/schema'
import { inLook } from '../look'
import { pathOfLines, type Figure, type Shape } from '../shapes'
import { hullOutline } from './hull-outline'
import { drawMachinery, type Floored } from './machinery'
import type { Octagon } from './octagon'
import { drawBowAndStern } from './ship-ends'

const ARMOUR = 5.5
/** The joints between armour plates, and a strip of lights on every other plate. */
function armourMarks(outline: Region): Shape[] {
  const [joints, lights] = [[] as Point[][], [] as Point[][]]
  for (const [a, b] of edgesOf(outline)) {
    const length = distance(a, b)
    const count = Math.round(length / 48)
    const at = (share: number, depth: number) => {
      const { x, y } = along(a, b, share)
      return { x: x - ((b.y - a.y) / length) * depth, y: y + ((b.x - a.x) / length) * depth }
    }
    for (let plate = 0; plate < count; plate++) {
      if (plate > 0) joints.push([at(plate / count, 0), at(plate / count, ARMOUR)])
      if (plate % 2 === 1)
        lights.push([0.35, 0.65].map((by) => at((plate + by) / count, ARMOUR / 2)))
    }
  }
  return [
    pathOfLines(joints, false, { stroke: 'bulkhead', weight: 0.5, detail: true }),
    pathOfLines(lights, false, { stroke: 'glass', weight: 1.1, detail: true }),
  ]
}

const drawOutline = memoizeLatest((outline: Region, look: Look) => {
  const inner = offset(outline, -ARMOUR)
  const shapes = inLook(look, [
    pathOfLines(outline, true, { fill: 'armour', stroke: 'bulkhead', weight: 1.2 }),
    pathOfLines(inner, true, { fill: 'hull', stroke: 'outline', weight: 0.4 }),
    ...armourMarks(outline).slice(0, look === 'blueprint' ? 1 : 2),
  ])
  const figure = { bounds: grown(boundsOf(outline.flat()), 1), shapes }
  return { inner, figures: [...drawBowAndStern(outline, look), figure] }
})

/** A hull that holds those parts, with machinery wherever there is none of those floors. */
export function drawHull(
  parts: readonly Octagon[],
  floors: readonly Floored[],
  look: Look,
): Figure[] {
  if (parts.length === 0) return []
  const { inner, figures } = drawOutline(hullOutline(parts), look)
  return figures.concat(drawMachinery(inner, floors, look))
}
