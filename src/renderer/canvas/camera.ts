import { useDocument } from '@renderer/state/document'
import { useKeyboard } from '@renderer/state/keyboard'
import { usePreferences } from '@renderer/state/preferences'
import { useWindow } from '@renderer/state/window'
import { centreOf, contains, type Point, type Rect } from '@shared/base/geometry'
import { extentOf } from '@shared/drawing/map-drawing'
import { useWindowSize } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'

/** Pixels to a millimetre at table size. */
export const TABLE_ZOOM = 96 / 25.4
const [LEAST_ZOOM, MOST_ZOOM] = [0.01, 4 * TABLE_ZOOM]
const MOST_FITTED_ZOOM = 1.9
/** Pixels kept clear round a fitted map. */
const MARGIN = 20
/** Pixels at 100% of the bar that floats over the map. Every mode keeps it clear, so the map stays put. */
const BAR_HEIGHT = { usual: 44, small: 20 }
/** Pixels at 100% below which the styles take a window to be small. */
const SMALL_WINDOW = 52 * 16
const EMPTY_MAP: Rect = { x: 0, y: 0, width: 600, height: 400 }

/** Which part of the map the canvas shows. */
export const useCamera = defineStore('camera', () => {
  const [doc, preferences] = [useDocument(), usePreferences()]
  const [keyboard, windowSize] = [useKeyboard(), useWindowSize()]
  const size = shallowRef({ width: 0, height: 0 })
  /** The map point at the canvas's top left. */
  const corner = shallowRef<Point>({ x: 0, y: 0 })
  const zoom = ref(1)
  /** Until the view is moved, the map is fitted again whenever the canvas changes size. */
  let isFitted = true
  /** Pixels at the top that are covered by something taller than the usual bar. */
  const covered = ref(0)
  const top = computed(() => {
    const { scale } = preferences
    const bar = BAR_HEIGHT[windowSize.width.value < SMALL_WINDOW * scale ? 'small' : 'usual']
    return Math.max(bar * scale + MARGIN, covered.value)
  })
  /** The part of the canvas that nothing floats over, in pixels. */
  const clear = computed<Rect>(() => ({
    x: MARGIN,
    y: top.value,
    width: size.value.width - 2 * MARGIN,
    height: size.value.height - top.value - MARGIN,
  }))
  /** What was last brought into view. */
  let revealed: Rect | undefined

  const seen = computed<Rect>(() => ({
    ...corner.value,
    width: size.value.width / zoom.value,
    height: size.value.height / zoom.value,
  }))

  const toMap = ({ x, y }: Point): Point => ({
    x: corner.value.x + x / zoom.value,
    y: corner.value.y + y / zoom.value,
  })

  const toScreen = ({ x, y }: Point): Point => ({
    x: (x - corner.value.x) * zoom.value,
    y: (y - corner.value.y) * zoom.value,
  })

  const middle = (): Point => ({ x: size.value.width / 2, y: size.value.height / 2 })

  /** Shows a map point at a screen point. */
  function pin(point: Point, at: Point, wanted = zoom.value): void {
    isFitted = false
    zoom.value = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, wanted))
    corner.value = { x: point.x - at.x / zoom.value, y: point.y - at.y / zoom.value }
  }

  const panBy = (pixels: Point) => pin(corner.value, pixels)

  /** With no pointer to aim by, it keeps in sight what the designer was last taken to. */
  function zoomBy(factor: number, at = middle()): void {
    const kept = keyboard.isInUse && revealed && contains(seen.value, centreOf(revealed))
    pin(toMap(at), at, zoom.value * factor)
    if (kept) reveal(revealed!)
  }

  // Kept, since a resize fits the same level many times over.
  const extent = computed(() => {
    const figures = doc.ruleset.drawing.levelFigures(doc.level)
    return figures.length > 0 ? extentOf(figures) : EMPTY_MAP
  })

  function fit(): void {
    const [area, room] = [extent.value, clear.value]
    const filling = Math.min(room.width / area.width, room.height / area.height)
    pin(centreOf(area), centreOf(room), Math.min(filling, MOST_FITTED_ZOOM * preferences.scale))
    isFitted = true
  }

  /** Pans just enough to bring an area into view. */
  function reveal(area: Rect): void {
    revealed = area
    const { width, height } = clear.value
    const room = { ...toMap(clear.value), width: width / zoom.value, height: height / zoom.value }
    if (area.width > room.width || area.height > room.height) {
      if (!contains(room, centreOf(area))) pin(centreOf(area), middle())
      return
    }
    const shift = (axis: 'x' | 'y', side: 'width' | 'height') =>
      Math.max(0, room[axis] - area[axis]) +
      Math.min(0, room[axis] + room[side] - area[axis] - area[side])
    const [x, y] = [shift('x', 'width'), shift('y', 'height')]
    if (x !== 0 || y !== 0) panBy({ x: x * zoom.value, y: y * zoom.value })
  }

  function resize(width: number, height: number): void {
    if (width === size.value.width && height === size.value.height) return
    size.value = { width, height }
    if (isFitted) fit()
  }

  watch(
    () => doc.opened,
    () => {
      revealed = undefined
      fit()
    },
  )
  watch(top, () => isFitted && fit())
  // A map that was drawn from nothing has outgrown the view that was fitted to it.
  watch(
    () => useWindow().mode,
    () => isFitted && fit(),
  )

  return { size, corner, zoom, covered, seen, toMap, toScreen, panBy, zoomBy, fit, reveal, resize }
})
