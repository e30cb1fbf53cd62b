// The grips and buttons that a selection has on the canvas.
import { pixels } from '@renderer/canvas/highlights'
import type { Gesture } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { along, around, distance, pointOf, type Point } from '@shared/base/geometry'
import { edgesOf } from '@shared/base/polygons'
import type { Card } from '@shared/drawing/card'
import { ELEMENTS, isElement, pathOf } from '@shared/drawing/elements'
import type { Shape } from '@shared/drawing/shapes'
import { valueAt } from '@shared/format/path'
import type { Direction } from '@shared/level/arrange'
import { isPolygon } from '@shared/map/rooms'
import type { Corner } from '@shared/map/schema'
import { extendFrom, STEPS } from './commands/arrange-commands'
import { useDrawn } from './drawn'
import { editing, words } from './editing'
import { drawLink } from './gestures/draw-link'
import { bendLink, moveCorner, reshapeRoom } from './gestures/move-corner'
import { useSelection } from './selection'
import type { Handle } from './tools/tool'

export const RADIUS = 9
/** A card narrower than this many pixels would be lost among its buttons. */
const LEAST_CARD = 50

export function button(point: Point, paint: 'accent' | 'good', ...strokes: Point[][]): Shape[] {
  const line = (points: Point[]): Shape => ({
    kind: 'line',
    points: points.map(({ x, y }) => ({ x: point.x + pixels(x), y: point.y + pixels(y) })),
    stroke: 'card',
    weight: pixels(2),
  })
  return [
    {
      kind: 'circle',
      ...point,
      radius: pixels(RADIUS),
      fill: paint,
      stroke: 'card',
      weight: pixels(1),
    },
    ...strokes.map(line),
  ]
}

function grip(point: Point, hint: string, press: () => Gesture, size = 10): Handle {
  const shape: Shape = {
    kind: 'box',
    ...around(point, pixels(size)),
    radius: pixels(2),
    fill: 'card',
    stroke: 'accent',
    weight: pixels(2),
  }
  return { point, hint, press, shapes: [shape] }
}

function sectionHandles({ section, bounds }: Card): Handle[] {
  if (bounds.width < pixels(bounds.isRound ? LEAST_CARD / 2 : LEAST_CARD)) return []
  const out = pixels(RADIUS + 5)
  const sides: Record<Direction, Point> = {
    left: { x: bounds.x - out, y: section.y },
    right: { x: bounds.x + bounds.width + out, y: section.y },
    up: { x: section.x, y: bounds.y - out },
    down: { x: section.x, y: bounds.y + bounds.height + out },
  }
  const links = (Object.keys(sides) as Direction[]).map((direction): Handle => {
    const { x, y } = STEPS[direction]
    const wing = (side: number) => ({ x: -1.5 * x + 4 * y * side, y: -1.5 * y + 4 * x * side })
    return {
      point: sides[direction],
      hint: `Click to add a linked ${words().section} this way. Or drag to another ${words().section}, or to where the new one goes.`,
      shapes: button(sides[direction], 'accent', [wing(1), { x: 2.5 * x, y: 2.5 * y }, wing(-1)]),
      press: () => drawLink(section.id, () => extendFrom(section.id, direction)),
    }
  })
  return [...links, ...(editing().handles?.(section) ?? [])]
}

/** A grip at each of a polygon's corners, and a smaller one half way along each side that has room for it. */
function roomHandles(index: number): Handle[] {
  const room = useDocument().shown.map.rooms![index]
  if (!isPolygon(room) || room.corners!.length === 0) return []
  return edgesOf([room.corners!.map(pointOf)]).flatMap(([corner, next], at) => {
    const hint = 'Drag the corner. Put it in line with its neighbours to remove it.'
    const own = grip(corner, hint, () => reshapeRoom(index, at, false))
    if (distance(corner, next) < pixels(6 * RADIUS)) return own
    const add = () => reshapeRoom(index, at + 1, true)
    return [own, grip(along(corner, next, 0.5), 'Drag to add a corner.', add, 6)]
  })
}

export function handles(): Handle[] {
  const [drawn, item] = [useDrawn(), useSelection().only]
  if (item?.kind === 'section') return sectionHandles(drawn.map.cardOf.get(item.id)!)
  if (item?.kind === 'room') return roomHandles(item.id)
  if (item?.kind === 'link') {
    return (drawn.linkOf(item.id)?.link.via ?? []).map((bend, index) =>
      grip(pointOf(bend), 'Drag the bend. Put it back in line to remove it.', () =>
        bendLink(item.id, index),
      ),
    )
  }
  const corners = item && isElement(item) && ELEMENTS[item.kind].corners
  if (!corners) return []
  const { shown } = useDocument()
  const path = [...pathOf(shown.map, item), ...corners]
  return (valueAt(shown, path) as Corner[]).map((corner, index) =>
    grip(pointOf(corner), 'Drag the corner.', () =>
      moveCorner(`Move ${item.kind}`, [...path, index]),
    ),
  )
}
