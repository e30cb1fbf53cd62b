// What the editor draws over the map to show a selection, or a thing about to be added.
import { useCamera } from '@renderer/canvas/camera'
import { faded, lit, outline, pixels, ring } from '@renderer/canvas/highlights'
import { useDocument } from '@renderer/state/document'
import { centreOf, grown, overlap, type Point } from '@shared/base/geometry'
import { ELEMENTS } from '@shared/drawing/elements'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { nextLetter } from '@shared/map/edits'
import type { Item } from '@shared/map/items'
import { useDrawn } from './drawn'
import { editing } from './editing'

export function markItem(item: Item, weight = 2.5): Shape[] {
  const { bounds, path, floor, outline: points } = useDrawn().figureOf(item) ?? {}
  if (!bounds || !overlap(bounds, useCamera().seen)) return []
  if (item.kind === 'creature') return [ring(centreOf(bounds), 'accent', weight)]
  if (item.kind === 'piece')
    return [outline({ ...grown(bounds, 3), isRound: true }, 'accent', weight)]
  if (points)
    return [{ kind: 'line', points, closed: true, stroke: 'accent', weight: pixels(weight) }]
  const glow = { stroke: 'accent', weight: 3 + pixels(2 * weight), opacity: weight / 7 } as const
  if (floor) return floor.map((points) => ({ kind: 'line', points, closed: true, ...glow }))
  if (!path)
    return [
      outline({ ...bounds, ...grown(bounds, ELEMENTS[item.kind].margin ?? 0) }, 'accent', weight),
    ]
  return [{ kind: 'line', points: path, ...glow }]
}

export function markHovered(item: Item | undefined): Shape[] {
  return item ? markItem(item, 1.2) : []
}

export function markSection(id: string | undefined): Shape[] {
  return markHovered(id === undefined ? undefined : { kind: 'section', id })
}

export function lightSections(ids: readonly string[], paint: Paint): Shape[] {
  const { cardOf } = useDrawn().map
  return ids.flatMap((id) => (cardOf.has(id) ? lit(cardOf.get(id)!.bounds, paint) : []))
}

/** The section that would be added there. */
export function ghostSection({ x, y }: Point): Shape[] {
  const id = nextLetter(useDocument().level.map)
  const { draw, fields } = editing().kit
  return faded(draw({ id, x, y, ...fields }, undefined, useDrawn().map.look).shapes)
}
