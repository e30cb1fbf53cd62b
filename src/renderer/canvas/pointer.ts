import { isMac } from '@renderer/state/keys'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { minus } from '@shared/base/geometry'
import { useEventListener } from '@vueuse/core'
import type Konva from 'konva'
import { computed, ref, shallowRef } from 'vue'
import { useCamera } from './camera'
import type { Stage } from './stage'
import type { Gesture, Pointer, Surface } from './surface'

/** Pixels that a press must travel to be a drag. */
const DRAG_DISTANCE = 4
const PIXELS_IN_A_LINE = 16

/** Turns Konva's events into gestures, pans and zooms. */
export function usePointer({ stage, selection, pointerOf }: Stage, surface: () => Surface) {
  const camera = useCamera()
  const pending = usePending()
  const { report } = useNotices()
  const { transformer } = selection
  const isSpaceDown = ref(false)
  let isOver = false
  /** A finger is followed by a make-believe mouse, which must not press again. */
  let awaitsPress = false
  const press = shallowRef<{ gesture: Gesture; isPan: boolean; isDrag?: boolean }>()
  /** A press that was no drag. Only the `click` event that follows says whether it is a second one. */
  let released: { gesture: Gesture; pointer: Pointer } | undefined
  let firstClick: typeof released

  // Konva's drag of the stage carries every gesture. What moves is the level or the camera, never the node.
  stage.setAttrs({
    draggable: true,
    dragDistance: DRAG_DISTANCE,
    dragBoundFunc: () => stage.position(),
  })

  function guarded<Event>(act: (event: Event) => void) {
    return (event: Event) => {
      try {
        act(event)
      } catch (error) {
        finish()
        report(error)
      }
    }
  }

  function on<Event extends MouseEvent>(
    names: string,
    act: (pointer: Pointer, event: Event) => void,
    node: Konva.Node = stage,
  ) {
    const listener = ({ evt, target }: Konva.KonvaEventObject<Event>) =>
      act(pointerOf(evt, target), evt)
    node.on(names, guarded(listener))
  }

  function finish(): void {
    const ended = press.value
    press.value = pending.dragging = undefined
    transformer.stopTransform()
    ended?.gesture.end?.()
  }

  function panFrom(start: Pointer): Gesture {
    const drag = ({ point }: Pointer) =>
      camera.panBy(minus(camera.toScreen(point), camera.toScreen(start.point)))
    return { drag }
  }

  function drag(pointer: Pointer): void {
    if (!press.value) return stage.stopDrag()
    press.value.isDrag = true
    press.value.gesture.drag?.(pointer)
  }

  on<PointerEvent>('pointerdown', (pointer, event) => {
    // A field must take its text before the selection under it changes.
    pending.settle()
    // Otherwise Copy would take text that is still highlighted in the panel.
    getSelection()?.removeAllRanges()
    released = undefined
    awaitsPress = event.button <= 1 && !(event.ctrlKey && isMac())
    if (awaitsPress) stage.setPointerCapture(event.pointerId)
    else surface().hover(pointer)
  })
  on('mousedown touchstart', (pointer, { button }) => {
    const isPan = button === 1 || isSpaceDown.value
    if (isPan || !awaitsPress) transformer.stopTransform()
    if (!awaitsPress) return
    awaitsPress = false
    const gesture = isPan ? undefined : (selection.press() ?? surface().press(pointer))
    press.value = { gesture: gesture ?? panFrom(pointer), isPan: !gesture }
    if (gesture) pending.dragging = finish
  })
  on('dragmove', drag)
  on('transform', drag, transformer)
  on('mouseup touchend', (pointer) => {
    if (!press.value) return
    const { gesture, isDrag, isPan } = press.value
    if (isDrag) (gesture.drop ?? gesture.click)?.(pointer)
    else if (!isPan) released = { gesture, pointer }
    finish()
    if (isOver) surface().hover(pointer)
  })
  on('pointercancel', finish)
  on('pointermove', (pointer) => {
    isOver = true
    if (!press.value) surface().hover(pointer)
  })
  stage.on('pointerleave', () => {
    isOver = false
    surface().hover(undefined)
  })

  // Konva's own double-click is any two quick clicks, however far apart.
  const click = guarded(({ detail: count }: MouseEvent) => {
    if (count <= 1) firstClick = released
    if (!released || !firstClick) return
    const [{ gesture }, { pointer }] = [firstClick, released]
    released = undefined
    if (count <= 1 || gesture.repeats) gesture.click?.(pointer)
    else if (count === 2) gesture.doubleClick?.(pointer)
  })

  // A pinch arrives as the wheel with Ctrl.
  on<WheelEvent>('wheel', ({ point }, event) => {
    event.preventDefault()
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE
    const [x, y] = [event.deltaX * unit, event.deltaY * unit]
    if (event.ctrlKey || event.metaKey) {
      camera.zoomBy(Math.exp(-Math.max(-20, Math.min(20, y)) / 100), camera.toScreen(point))
    } else {
      camera.panBy(event.shiftKey && x === 0 ? { x: -y, y: 0 } : { x: -x, y: -y })
    }
    if (!press.value) surface().hover(pointerOf(event))
    else if (press.value.isDrag) drag(pointerOf(event))
  })

  useEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).closest(
      'input, textarea, select, dialog, [role=menu]',
    )
    if (event.code !== 'Space' || isTyping || !isOver) return
    // Otherwise the key's release would press the button last clicked.
    stage.container().focus()
    event.preventDefault()
    isSpaceDown.value = true
  })
  useEventListener('keyup', (event) => (isSpaceDown.value &&= event.code !== 'Space'))
  useEventListener('blur', () => (isSpaceDown.value = false))

  return {
    click,
    cursor: computed(() =>
      press.value?.isPan ? 'grabbing' : isSpaceDown.value ? 'grab' : surface().cursor(),
    ),
  }
}
