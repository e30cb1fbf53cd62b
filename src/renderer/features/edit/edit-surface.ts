import { captionsInView } from '@renderer/canvas/captions'
import { pixels } from '@renderer/canvas/highlights'
import type { Pointer, Surface } from '@renderer/canvas/surface'
import { dragging } from '@renderer/state/pending'
import { around } from '@shared/base/geometry'
import { figuresOf } from '@shared/drawing/map-drawing'
import { computed } from 'vue'
import { useDrawn } from './drawn'
import { editing } from './editing'
import { useEditor } from './editor'
import { handleAt, handles, RADIUS } from './handles'
import { markItem } from './marks'
import { useSelection } from './selection'

const CLIPBOARD = ['cut', 'copy', 'paste', 'duplicate', 'delete']

export function editSurface(): Surface {
  const [drawn, editor, selection] = [useDrawn(), useEditor(), useSelection()]
  const shownHandles = computed(() =>
    editor.tool.hasHandles && !editor.sketch.length ? handles() : [],
  )
  const handle = computed(
    () => editor.pointer && handleAt(shownHandles.value, editor.pointer.point),
  )
  const hovering = () => (dragging.value || handle.value ? undefined : editor.pointer)

  const clearOfHandles = () => ({
    taken: shownHandles.value.map(({ point }) => around(point, pixels(2 * RADIUS))),
  })

  function press(pointer: Pointer) {
    editor.menuPoint = undefined
    const grabbed = handleAt(shownHandles.value, pointer.point)
    return grabbed ? grabbed.press() : editor.tool.press(pointer)
  }

  function menu(): string[][] {
    const point = (editor.menuPoint = editor.pointer?.point)
    const item = point && drawn.itemAt(point)
    if (point && !(item && selection.has(item))) selection.set(item ? [item] : [])
    if (selection.items.length === 0) {
      return [
        ['add-section', 'paste', 'select-all'],
        [...editing().menu.map, 'reletter', 'background'],
        ['zoom-fit'],
      ]
    }
    return [
      editing().menu.selection,
      ['state-'],
      ['one-way', 'straighten'],
      ['align-'],
      ['distribute-'],
      CLIPBOARD,
    ]
  }

  return {
    figures: () =>
      figuresOf({
        ...drawn.map,
        captions: captionsInView(drawn.map, clearOfHandles) ?? drawn.map.captions,
      }).concat(drawn.tokens.map((token) => token.draw(token.centre))),
    overlay: () => [
      ...editor.tool.overlay(hovering()),
      ...selection.items.flatMap((item) => markItem(item)),
      // Over the outlines, which would strike through their words.
      ...(editing().overlays?.shapes() ?? []),
      ...shownHandles.value.flatMap(({ shapes }) => shapes),
      ...editor.sketch,
    ],
    hasGrid: () => true,
    cursor: () =>
      handle.value ? 'pointer' : editor.pointer ? editor.tool.cursor(editor.pointer) : 'default',
    hint: () => handle.value?.hint ?? editor.tool.hint(hovering()),
    hover(pointer) {
      editor.pointer = pointer
      if (pointer && !document.querySelector('[role=menu]')) editor.menuPoint = undefined
    },
    press,
    menu,
  }
}
