import { useCamera } from '@renderer/canvas/camera'
import { pixels } from '@renderer/canvas/highlights'
import { GRID } from '@renderer/canvas/painting/scene'
import type { Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { contains, distance, overlap, pointOf, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { useDrawn } from './drawn'

const REACH = 9

interface Snapped {
  point: Point
  guides: Shape[]
}

/** The centres of the sections in view, which are what a section lines up with. */
export function sectionCentres(except?: ReadonlySet<string>): Point[] {
  const { seen } = useCamera()
  return useDrawn()
    .map.cards.filter(({ bounds, section }) => overlap(bounds, seen) && !except?.has(section.id))
    .map(({ section }) => section)
}

/** Lines a point up with `anchors` where one is near, and otherwise with the grid. Alt leaves it free. */
export function snap(
  { point, alt }: Pick<Pointer, 'point' | 'alt'>,
  anchors: readonly Point[] = [],
): Snapped {
  if (alt) return { point, guides: [] }
  const reach = pixels(REACH)
  const [column, row] = (['x', 'y'] as const).map((axis) => {
    const gap = (anchor: Point) => Math.abs(anchor[axis] - point[axis])
    return anchors
      .filter((anchor) => gap(anchor) <= reach)
      .sort((a, b) => gap(a) - gap(b) || distance(a, point) - distance(b, point))
      .at(0)
  })
  const onGrid = (value: number) => Math.round(value / GRID) * GRID
  const snapped = { x: column?.x ?? onGrid(point.x), y: row?.y ?? onGrid(point.y) }
  const guides = [column, row].flatMap((anchor): Shape[] =>
    anchor
      ? [
          {
            kind: 'line',
            points: [anchor, snapped],
            stroke: 'beam',
            weight: pixels(1.2),
            dash: [pixels(4), pixels(4)],
          },
        ]
      : [],
  )
  return { point: snapped, guides }
}

/** The corners of the walls and drawn rooms in view, which are what another corner lines up with. */
export function cornersInView(): Point[] {
  const { seen } = useCamera()
  const { walls = [], rooms = [] } = useDocument().level.map
  return [...walls, ...rooms.map(({ corners = [] }) => corners)]
    .flatMap((corners) => corners.map(pointOf))
    .filter((point) => contains(seen, point))
}
