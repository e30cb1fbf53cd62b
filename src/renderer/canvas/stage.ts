import { hasMod } from '@renderer/state/keys'
import { usePending } from '@renderer/state/pending'
import { usePreferences } from '@renderer/state/preferences'
import { around, minus, overlap, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import Konva from 'konva'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useCamera } from './camera'
import { NodeGroup, type Paint } from './nodes'
import { Painter, usePictures } from './painting/paint'
import { usePixelRatio } from './pixel-ratio'
import { DETAIL_ZOOM, paintScene, type Scene, type View } from './painting/scene'
import type { Pointer, Surface, Target } from './surface'
import { selectionTransformer } from './transformer'

/** More than this many in view are painted by one node, and pointed at as areas. */
const MOST_TOKEN_NODES = 100

export type Stage = ReturnType<typeof useStage>

/** Lets a drag that began elsewhere ask what it is over, while a map is showing. */
export const useCanvas = defineStore('canvas', () => ({
  pointerOf: shallowRef<(event: MouseEvent) => Pointer>(),
}))

/** The Konva stage, kept in step with a surface. No node is reactive: Vue's proxies would halve the frame rate. */
export function useStage(surface: () => Surface) {
  const [camera, canvas, preferences] = [useCamera(), useCanvas(), usePreferences()]
  const pending = usePending()
  const view = computed<View>(() => ({
    seen: camera.seen,
    zoom: camera.zoom,
    palette: preferences.palette,
  }))
  const figures = computed(() => surface().figures())
  const allTokens = computed(() => surface().tokens?.() ?? [])
  const tokensInView = computed(() =>
    allTokens.value.filter(({ bounds }) => overlap(bounds, camera.seen)),
  )
  const isCrowded = () => tokensInView.value.length > MOST_TOKEN_NODES
  const tokenNodes = computed(() =>
    isCrowded()
      ? [{ bounds: camera.seen, shapes: tokensInView.value.flatMap(({ shapes }) => shapes) }]
      : tokensInView.value,
  )
  const shownHandles = computed(() => surface().handles?.() ?? [])

  const paint: Paint = (context, shapes) => new Painter(context, view.value.palette).paint(shapes)
  function painting(name: string, source: () => Shape[]): Konva.Shape {
    const shapes = computed(source)
    const node = new Konva.Shape({ name, listening: false })
    watch(shapes, () => top.batchDraw())
    return node.sceneFunc((context) => paint(context, shapes.value))
  }

  let painted: Scene | undefined
  // One node paints the whole map: a node for each shape is too slow on a large one.
  const map = new Konva.Shape({
    sceneFunc() {
      // Konva has set its transform. Passing each call through Konva's own context is slower.
      const context = bottom.getNativeCanvasElement().getContext('2d')!
      const scene = { view: view.value, figures: figures.value, hasGrid: surface().hasGrid() }
      paintScene(context, scene, pending.dragging && painted)
      painted = scene
    },
  })
  const areas = new NodeGroup('areas', () => {})
  const tokens = new NodeGroup('tokens', (context, shapes) =>
    new Painter(context, view.value.palette).paint(shapes, camera.zoom >= DETAIL_ZOOM),
  )
  const handles = new NodeGroup('handles', paint)
  const selection = selectionTransformer()
  const bottom: Konva.Layer = new Konva.Layer({ listening: false, clearBeforeDraw: false }).add(map)
  const top: Konva.Layer = new Konva.Layer().add(
    selection.rect,
    areas,
    tokens,
    painting('overlay', () => surface().overlay()),
    handles,
    painting('preview', () => surface().preview?.() ?? []),
    selection.transformer,
  )
  // Only the Transformer's grips are found on this, and it is cleared in every frame.
  top.getHitCanvas().setPixelRatio(0.5)
  const stage = new Konva.Stage({ container: document.createElement('div') }).add(bottom, top)

  function arrange(): void {
    const { size, corner, zoom } = camera
    stage.setAttrs({ scaleX: zoom, scaleY: zoom, x: -corner.x * zoom, y: -corner.y * zoom })
    tokens.hold(tokenNodes.value)
    handles.hold(shownHandles.value)
    if (stage.width() !== size.width || stage.height() !== size.height) stage.size(size)
  }
  const showSelection = () => selection.show(surface().selectionBox?.(), view.value.palette)

  function targetsAt(point: Point): Target[] {
    // The level may have changed since the last frame.
    arrange()
    if (!selection.transformer.isTransforming()) showSelection()
    const at = camera.toScreen(point)
    // Konva finds nothing beyond the stage's edge, where a drag may end, so the areas are brought within it.
    const within = {
      x: Math.max(0, Math.min(at.x, camera.size.width - 1)),
      y: Math.max(0, Math.min(at.y, camera.size.height - 1)),
    }
    areas.position(minus(camera.toMap(within), point))
    const near = around(point, 2 / camera.zoom)
    const all = [...(surface().areas?.(near) ?? []), ...(isCrowded() ? tokensInView.value : [])]
    areas.hold(all.filter(({ bounds }) => overlap(bounds, near)))
    return [
      ...handles.targetsAt(point, at),
      ...tokens.targetsAt(point, at),
      ...areas.targetsAt(point, within),
      ...(selection.isAt(at) ? [{ kind: 'box', id: 0 } as const] : []),
    ]
  }

  /** `node` is the one that Konva gave the event to. */
  function pointerOf(event: MouseEvent, node?: Konva.Node): Pointer {
    stage.setPointersPositions(event)
    const [point, own] = [camera.toMap(stage.getPointerPosition()!), surface()]
    const over = computed<Target[]>((before) => {
      // Otherwise every frame of a drag would ask again about the place where it began.
      if (before && pending.dragging) return before
      if (surface() !== own || canvas.pointerOf !== pointerOf) return []
      const found = targetsAt(point)
      const isOnAnchor = node?.getParent() === selection.transformer && node.isVisible()
      return isOnAnchor ? [{ kind: 'anchor', id: 0 }, ...found] : found
    })
    return {
      point,
      get over() {
        return over.value
      },
      shift: event.shiftKey,
      alt: event.altKey,
      mod: hasMod(event),
    }
  }

  watch([view, tokenNodes, shownHandles], arrange, { immediate: true })
  watch([view, () => surface().selectionBox?.()], showSelection, { immediate: true })
  watch([view, () => usePictures().latest], () => stage.batchDraw())
  watch([figures, () => surface().hasGrid()], () => bottom.batchDraw())
  watch(
    usePixelRatio(),
    (ratio) => {
      for (const layer of [bottom, top]) layer.getCanvas().setPixelRatio(ratio)
      painted = undefined
      stage.batchDraw()
    },
    { immediate: true },
  )

  canvas.pointerOf = pointerOf
  onScopeDispose(() => {
    if (canvas.pointerOf === pointerOf) canvas.pointerOf = undefined
    stage.destroy()
  })
  return { stage, selection, pointerOf }
}
