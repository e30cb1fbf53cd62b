import { hasMod, isMac } from '@renderer/state/keys'
import { useNotices } from '@renderer/state/notices'
import { dragging, settle } from '@renderer/state/pending'
import { distance, minus, type Point } from '@shared/base/geometry'
import { useEventListener } from '@vueuse/core'
import { computed, ref, type Ref } from 'vue'
import { useCamera } from './camera'
import type { Gesture, Pointer, Surface } from './surface'

/** Pixels that a press must travel to be a drag. */
const DRAG_DISTANCE = 4
const PIXELS_IN_A_LINE = 16

/** Turns the pointer and the wheel into gestures, pans and zooms. */
export function usePointer(element: Readonly<Ref<HTMLElement | null>>, surface: () => Surface) {
  const camera = useCamera()
  const { report } = useNotices()
  const isSpaceDown = ref(false)
  const isPanning = ref(false)
  let isOver = false
  let press: { gesture: Gesture; at: Point; isDrag: boolean } | undefined
  /** A press that was no drag. Only the `click` event that follows says whether it is a second one. */
  let released: { gesture: Gesture; pointer: Pointer } | undefined
  let firstClick: typeof released
  let last: Point = { x: 0, y: 0 }

  function onScreen({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = element.value!.getBoundingClientRect()
    return { x: clientX - x, y: clientY - y }
  }

  const pointerOf = (event: MouseEvent): Pointer => ({
    point: camera.toMap(onScreen(event)),
    shift: event.shiftKey,
    alt: event.altKey,
    mod: hasMod(event),
  })

  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    act: (event: HTMLElementEventMap[Name]) => void,
  ) {
    const guarded = (event: Event) => {
      try {
        act(event as HTMLElementEventMap[Name])
      } catch (error) {
        finish()
        report(error)
      }
    }
    useEventListener(element, name, guarded, { passive: false })
  }

  function finish(): void {
    const ended = press
    press = dragging.value = undefined
    isPanning.value = false
    ended?.gesture.end?.()
  }

  function move(event: MouseEvent): void {
    const at = onScreen(event)
    if (isPanning.value) camera.panBy(minus(at, last))
    last = at
    if (!press) return surface().hover(pointerOf(event))
    press.isDrag ||= distance(at, press.at) >= DRAG_DISTANCE
    if (press.isDrag) press.gesture.drag?.(pointerOf(event))
  }

  on('pointerdown', (event) => {
    // A field must take its text before the selection under it changes.
    settle()
    // Or Copy would take text that is still highlighted in the panel.
    getSelection()?.removeAllRanges()
    if (event.button > 1 || (event.ctrlKey && isMac())) return surface().hover(pointerOf(event))
    element.value!.setPointerCapture(event.pointerId)
    last = onScreen(event)
    isPanning.value = event.button === 1 || isSpaceDown.value
    const gesture = isPanning.value ? undefined : surface().press(pointerOf(event))
    if (!gesture) return void (isPanning.value = true)
    press = { gesture, at: last, isDrag: false }
    dragging.value = finish
  })
  on('pointermove', move)
  on('pointerup', (event) => {
    released = press?.isDrag === false ? { ...press, pointer: pointerOf(event) } : undefined
    if (press?.isDrag) (press.gesture.drop ?? press.gesture.click)?.(pointerOf(event))
    finish()
    surface().hover(pointerOf(event))
  })
  on('click', ({ detail: count }) => {
    if (count <= 1) firstClick = released
    if (!released || !firstClick) return
    const [{ gesture }, { pointer }] = [firstClick, released]
    released = undefined
    if (count <= 1 || gesture.repeats) gesture.click?.(pointer)
    else if (count === 2) gesture.doubleClick?.(pointer)
  })
  on('pointercancel', finish)
  on('pointerenter', () => (isOver = true))
  on('pointerleave', () => {
    isOver = false
    surface().hover(undefined)
  })

  // A pinch arrives as the wheel with Ctrl.
  on('wheel', (event) => {
    event.preventDefault()
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE
    const [x, y] = [event.deltaX * unit, event.deltaY * unit]
    if (event.ctrlKey || event.metaKey) {
      camera.zoomBy(Math.exp(-Math.max(-20, Math.min(20, y)) / 100), onScreen(event))
    } else {
      camera.panBy(event.shiftKey && x === 0 ? { x: -y, y: 0 } : { x: -x, y: -y })
    }
    move(event)
  })

  useEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).closest(
      'input, textarea, select, dialog, [role=menu]',
    )
    if (event.code !== 'Space' || isTyping || !isOver) return
    // Otherwise the key's release would press the button last clicked.
    element.value!.focus()
    event.preventDefault()
    isSpaceDown.value = true
  })
  useEventListener('keyup', (event) => (isSpaceDown.value &&= event.code !== 'Space'))
  useEventListener('blur', () => (isSpaceDown.value = false))

  return {
    cursor: computed(() =>
      isPanning.value ? 'grabbing' : isSpaceDown.value ? 'grab' : surface().cursor(),
    ),
  }
}
