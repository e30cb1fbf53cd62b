import { Trash2 } from '@lucide/vue'
import { mapItems, type Item } from '@shared/map/items'
import { removeItems } from '@shared/rulesets/spaceship47/edits/remove'
import { counted } from '@shared/text'
import { only, type Command } from '../shell/command'
import { useDocument } from '../shell/document'
import { useWindow } from '../shell/window'
import { useEditor } from './editor'
import { useSelection } from './selection'
import { TOOLS, type ToolId } from './tools/tools'

function nameOf(items: readonly Item[]): string {
  const [{ kind, id }] = items
  if (items.length > 1)
    return counted(items.length, items.every((it) => it.kind === kind) ? kind : 'thing')
  if (kind === 'creature') return id
  return typeof id === 'string' ? `${kind} ${id}` : `the ${kind}`
}

export function editCommands(): Command[] {
  const [doc, editor, selection, view] = [useDocument(), useEditor(), useSelection(), useWindow()]
  const tools = (Object.keys(TOOLS) as ToolId[]).map((id): Command => {
    const { label, key, icon } = TOOLS[id]
    return {
      id: `tool-${id}`,
      label,
      keys: [key],
      icon,
      checked: () => editor.toolId === id,
      run: () => editor.take(id),
    }
  })

  function finishStep(): boolean {
    if (!editor.picker) return editor.tool.finish?.() ?? false
    editor.picker = undefined
    return true
  }

  function stepBack(): void {
    if (finishStep()) return
    if (editor.toolId === 'select') selection.clear()
    else editor.take('select')
  }

  return only(
    () => view.mode === 'edit',
    [
      ...tools,
      { id: 'finish', label: 'Finish with the Tool', keys: ['Enter'], run: finishStep },
      { id: 'step-back', label: 'Put the Tool Down, or Deselect', keys: ['Escape'], run: stepBack },
      {
        id: 'select-all',
        label: 'Select All',
        keys: ['Mod+A'],
        inText: 'selectAll',
        run: () =>
          selection.set(
            mapItems(doc.level.map).filter(({ kind }) => kind !== 'link' && kind !== 'background'),
          ),
      },
      {
        id: 'delete',
        label: 'Delete',
        keys: ['Delete', 'Backspace'],
        icon: Trash2,
        enabled: () => selection.items.length > 0,
        run() {
          const { items } = selection
          selection.clear()
          doc.remove(nameOf(items), (level) => removeItems(level, items))
        },
      },
    ],
  )
}
