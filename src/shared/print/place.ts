import type { Point } from '../base/geometry'
import type { Shape } from '../drawing/shapes'

/** The shapes scaled about the origin, and then moved by `offset`. */
export function placed(shapes: readonly Shape[], offset: Point, scale = 1): Shape[] {
  const at = ({ x, y }: Point) => ({ x: offset.x + x * scale, y: offset.y + y * scale })
  return shapes.map((original): Shape => {
    const shape = { ...original }
    if (shape.weight) shape.weight *= scale
    if (shape.dash) shape.dash = shape.dash.map((length) => length * scale)
    if (shape.kind === 'line') return { ...shape, points: shape.points.map(at) }
    if (shape.kind === 'text') shape.size *= scale
    if ('radius' in shape && shape.radius) shape.radius *= scale
    if ('width' in shape) {
      shape.width *= scale
      shape.height *= scale
    }
    return { ...shape, ...at(shape) }
  })
}
