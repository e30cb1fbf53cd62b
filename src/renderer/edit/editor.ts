import type { Shape } from '@shared/drawing/shapes'
import type { Point } from '@shared/map/geometry'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Pointer } from '../canvas/surface'
import { useDocument } from '../shell/document'
import type { InlineField } from './inline'
import type { Tool } from './tools/tool'
import { TOOLS, type ToolId } from './tools/tools'

/** The tool in hand. */
export const useEditor = defineStore('editor', () => {
  const doc = useDocument()
  const toolId = ref<ToolId>('select')
  const chosen = shallowRef<Tool>(TOOLS.select.create())
  /** Stands in for the tool while a field in the panel is being filled from the map. */
  const picker = shallowRef<Tool & { field: string }>()
  const pointer = shallowRef<Pointer>()
  /** Where the context menu was opened. */
  const menuPoint = shallowRef<Point>()
  const inline = shallowRef<InlineField>()
  /** What the gesture in progress is showing. */
  const sketch = shallowRef<Shape[]>([])

  function take(id: ToolId): void {
    picker.value = undefined
    toolId.value = id
    chosen.value = TOOLS[id].create()
  }

  watch(
    () => doc.opened,
    () => take(doc.level.map.sections.length === 0 ? 'section' : 'select'),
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
