import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { fieldOf, newLabelField } from '../inline'
import { snap } from '../snap'
import type { Tool } from './tool'

export function labelTool(): Tool {
  return {
    hint: () => 'Click where the text goes, type it, and press Enter.',
    cursor: () => 'text',
    overlay: () => [],
    press: () => ({
      click(pointer) {
        const item = useDrawn().itemAt(pointer)
        useEditor().inline =
          item?.kind === 'label' ? fieldOf(item) : newLabelField(snap(pointer).point)
      },
    }),
  }
}
