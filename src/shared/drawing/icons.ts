import type { Point } from '../base/geometry'
import type { Paint } from './palette'
import type { Shape } from './shapes'

export type Icon =
  'target' | 'beam' | 'start' | 'goal' | 'bonus' | 'wave' | 'task' | 'door' | 'blocked'

/** Draws strokes in a square `size` across, which runs from -1 to 1 about its centre. */
export function penAt(centre: Point, size: number, paint: Paint) {
  const unit = size / 2
  const style = { stroke: paint, weight: size / 9, detail: true }
  const at = (x: number, y: number) => ({ x: centre.x + x * unit, y: centre.y + y * unit })
  const line = (...corners: [number, number][]): Shape & { kind: 'line' } => ({
    kind: 'line',
    points: corners.map(([x, y]) => at(x, y)),
    ...style,
  })
  const solid = (...corners: [number, number][]) => ({
    ...line(...corners),
    closed: true,
    fill: paint,
  })
  const ring = (x: number, y: number, radius: number): Shape => ({
    kind: 'circle',
    ...at(x, y),
    radius: radius * unit,
    ...style,
  })
  return { line, solid, ring }
}

/** An icon `size` across, about its centre. */
export function drawIcon(icon: Icon, centre: Point, size: number, paint: Paint): Shape[] {
  const { line, solid, ring } = penAt(centre, size, paint)
  switch (icon) {
    case 'target':
      return [
        ring(0, 0, 0.72),
        line([0, -1], [0, -0.35]),
        line([0, 1], [0, 0.35]),
        line([-1, 0], [-0.35, 0]),
        line([1, 0], [0.35, 0]),
      ]
    case 'beam':
      return [solid([0.3, -1], [-0.7, 0.18], [-0.1, 0.18], [-0.3, 1], [0.7, -0.18], [0.1, -0.18])]
    case 'start':
      return [solid([-0.6, -0.8], [0.8, 0], [-0.6, 0.8])]
    case 'goal':
      return [line([-0.7, 1], [-0.7, -0.9]), solid([-0.7, -0.9], [0.85, -0.4], [-0.7, 0.1])]
    case 'bonus':
      return [
        solid(
          ...Array.from({ length: 10 }, (_, at): [number, number] => {
            const [reach, angle] = [at % 2 ? 0.4 : 0.95, (at * Math.PI) / 5]
            return [reach * Math.sin(angle), 0.1 - reach * Math.cos(angle)]
          }),
        ),
      ]
    case 'wave':
      return [
        ...[-0.9, -0.25].map((y) => line([-0.65, y], [0, y + 0.65], [0.65, y])),
        line([-0.9, 0.9], [0.9, 0.9]),
      ]
    case 'task':
      return [
        { ...line([-0.85, -0.85], [0.85, -0.85], [0.85, 0.85], [-0.85, 0.85]), closed: true },
        { ...line([0, -0.45], [0, 0.05]), weight: size / 7 },
        ring(0, 0.45, 0.04),
      ]
    case 'door':
      return [
        line([-0.6, 0.95], [-0.6, -0.95], [0.6, -0.95], [0.6, 0.95]),
        line([-0.95, 0.95], [0.95, 0.95]),
        ring(0.22, 0.05, 0.08),
      ]
    case 'blocked':
      return [line([-0.75, -0.75], [0.75, 0.75]), line([-0.75, 0.75], [0.75, -0.75])]
  }
}
