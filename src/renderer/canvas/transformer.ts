import { plus, type Point } from '@shared/base/geometry'
import type { Palette } from '@shared/drawing/palette'
import type { Frame } from '@shared/drawing/shapes'
import Konva from 'konva'
import { useCamera } from './camera'
import { pixels } from './highlights'
import type { SelectionBox } from './surface'

/** Konva's Transformer, on one rectangle that stands for the whole selection however large it is. */
export function selectionTransformer() {
  const camera = useCamera()
  const rect = new Konva.Rect({ name: 'selection', visible: false, preventDefault: false })
  let box: SelectionBox | undefined
  let isAltDown = false

  const transformer: Konva.Transformer = new Konva.Transformer({
    visible: false,
    ignoreStroke: true,
    flipEnabled: false,
    rotateAnchorOffset: 28,
    rotationSnaps: [0, 45, 90, 135, 180, 225, 270, 315],
    anchorStyleFunc: (anchor) => anchor.hitStrokeWidth(anchor.width()),
    anchorDragBoundFunc(_, at, { altKey: alt }) {
      isAltDown = alt
      if (transformer.getActiveAnchor() === 'rotater') return at
      return camera.toScreen(box!.transform!.snap({ point: camera.toMap(at), alt }))
    },
    boundBoxFunc(old, next) {
      if (next.width < 1 || next.height < 1) return old
      const anchor = transformer.getActiveAnchor()!
      if (!isAltDown || anchor === 'rotater') return next
      // To Konva, Alt means about the centre. Here it only frees from the grid, so the far side goes back.
      const [width, height] = [(old.width + next.width) / 2, (old.height + next.height) / 2]
      const turn = new Konva.Transform().rotate(old.rotation)
      const shift = turn.point({
        x: anchor.includes('left') ? old.width - width : 0,
        y: anchor.includes('top') ? old.height - height : 0,
      })
      return { ...old, ...plus(old, shift), width, height }
    },
  })

  const frame = (): Frame => ({
    ...rect.position(),
    width: rect.width() * rect.scaleX(),
    height: rect.height() * rect.scaleY(),
    rotation: rect.rotation(),
  })

  function show(next: SelectionBox | undefined, palette: Palette): void {
    // Attached, it lays itself out again at every pan and zoom.
    if (!next !== !box) transformer.nodes(next ? [rect] : [])
    box = next
    for (const node of [rect, transformer]) node.visible(!!box)
    if (!box) return
    const { x, y, width, height, rotation = 0 } = box.frame
    const { anchors = [], keepsRatio } = box.transform ?? {}
    const unit = pixels(camera.zoom)
    rect.setAttrs({ x, y, width, height, rotation, scaleX: 1, scaleY: 1 })
    rect.setAttrs({ fillEnabled: !!box.transform, hitStrokeWidth: pixels(8) })
    transformer.setAttrs({
      enabledAnchors: anchors.filter((name) => name !== 'rotater'),
      rotateEnabled: anchors.includes('rotater'),
      keepRatio: keepsRatio,
      borderStroke: palette.accent,
      borderStrokeWidth: (box.transform ? 2.5 : 1) * unit,
      borderDash: box.transform ? [] : [4 * unit, 4 * unit],
      anchorSize: 10 * unit,
      anchorCornerRadius: 2 * unit,
      anchorFill: palette.card,
      anchorStroke: palette.accent,
      anchorStrokeWidth: 2 * unit,
    })
  }

  return {
    rect,
    transformer,
    show,
    isAt: (at: Point) => !!box && rect.intersects(at),
    /** The gesture of the grip that Konva has just taken hold of, if it has. */
    press: () => (transformer.isTransforming() ? box?.transform?.press(frame) : undefined),
  }
}
