import { contains, grown, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import Konva from 'konva'
import { trace } from './painting/paint'
import type { MapNode, Target } from './surface'

export type Paint = (context: Konva.Context, shapes: readonly Shape[]) => void

/** A group with a Konva shape for each node of a list. The shapes are reused as the list changes. */
export class NodeGroup extends Konva.Group {
  private nodes: readonly MapNode[] = []
  private readonly shapes: Konva.Shape[] = []

  constructor(
    name: string,
    private readonly paint: Paint,
  ) {
    super({ name })
  }

  hold(nodes: readonly MapNode[]): void {
    if (nodes === this.nodes) return
    this.nodes = nodes
    for (const spare of this.shapes.splice(nodes.length).reverse()) spare.destroy()
    while (this.shapes.length < nodes.length) this.addShape(this.shapes.length)
    this.getLayer()?.batchDraw()
  }

  /**
   * What is hit at a point on the map, which is `at` on the stage, topmost first.
   * Only those nearby are left listening, or Konva would paint every one twice in each frame.
   */
  targetsAt(point: Point, at: Point): Target[] {
    const pixel = 1 / this.getAbsoluteScale().x
    return this.nodes
      .flatMap(({ bounds, hit }, index) => {
        const shape = this.shapes[index].listening(!!hit && contains(grown(bounds, pixel), point))
        return hit && shape.listening() && shape.intersects(at) ? hit.target : []
      })
      .reverse()
  }

  private addShape(index: number): void {
    const shape = new Konva.Shape({
      listening: false,
      // Otherwise a tap on it would bring no click.
      preventDefault: false,
      sceneFunc: (context) => this.paint(context, this.nodes[index].shapes),
      hitFunc: (context, { colorKey }) => {
        const area = this.nodes[index].hit?.area
        if (!area) return
        trace(context, area)
        if (area.kind !== 'line' || area.closed) return context.fillShape(shape)
        context.lineCap = context.lineJoin = 'round'
        context.lineWidth = area.weight ?? 1
        context.strokeStyle = colorKey
        context.stroke()
      },
    })
    this.shapes.push(shape)
    this.add(shape)
  }
}
