import type { Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import type { Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { defineStore } from 'pinia'
import { computed, onBeforeUnmount, ref, shallowRef, useId, watch, type Component } from 'vue'
import { editing, type InlineField } from './editing'
import type { Tool } from './tools/tool'

interface Picker extends Tool {
  field: string
  /** What floats over the map meanwhile, if not its hint. */
  banner?: { is: Component; props: object }
}

/** The tool in hand. */
export const useEditor = defineStore('editor', () => {
  const doc = useDocument()
  const toolId = ref('select')
  const chosen = shallowRef<Tool>(editing().tools.select.create())
  /** Stands in for the tool while a field in the panel is being filled from the map. */
  const picker = shallowRef<Picker>()
  const pointer = shallowRef<Pointer>()
  /** Where the context menu was opened. */
  const menuPoint = shallowRef<Point>()
  const inline = shallowRef<InlineField>()
  /** What the gesture in progress is showing. */
  const sketch = shallowRef<Shape[]>([])

  function take(id: string): void {
    picker.value = undefined
    toolId.value = id
    chosen.value = editing().tools[id].create()
  }

  watch([() => doc.opened, () => doc.ruleset], () =>
    take(doc.level.map.sections.length === 0 ? 'section' : 'select'),
  )

  return {
    toolId,
    tool: computed(() => picker.value ?? chosen.value),
    picker,
    pointer,
    menuPoint,
    inline,
    sketch,
    take,
  }
})

/** For a field that can be filled from the map. It stops picking when it goes. */
export function usePicker(create: () => Tool) {
  const [editor, field] = [useEditor(), useId()]
  const isPicking = () => editor.picker?.field === field
  const toggle = () => void (editor.picker = isPicking() ? undefined : { ...create(), field })
  onBeforeUnmount(() => isPicking() && toggle())
  return { isPicking, toggle }
}
