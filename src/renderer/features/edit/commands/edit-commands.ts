import { Image, ListOrdered, Trash2 } from '@lucide/vue'
import { only, type Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useWindow } from '@renderer/state/window'
import { mapItems, standsAlone } from '@shared/drawing/elements'
import type { RulesetFormat } from '@shared/level/ruleset'
import { chooseBackground } from '../background'
import { editing } from '../editing'
import { useEditor } from '../editor'
import { usePanel } from '../panel'
import { propCommands } from '../props/prop-commands'
import { roomCommands } from '../rooms/room-commands'
import { useSelection } from '../selection'
import { arrangeCommands } from './arrange-commands'
import { clipboardCommands, deleteSelection } from './clipboard-commands'
import { partCommands } from './part-commands'

/** Those that are a ruleset's own, or that speak its words. */
function gameCommands(): Command[] {
  const [editor, { tools, commands }] = [useEditor(), editing()]
  const { words } = useDocument().ruleset
  return [
    ...Object.entries(tools).map(([id, { label, key, icon }]) => ({
      id: `tool-${id}`,
      label: `${label} Tool`,
      keys: [key],
      icon,
      checked: () => editor.toolId === id,
      run: () => editor.take(id),
    })),
    ...arrangeCommands(words),
    ...partCommands(words),
    ...roomCommands(),
    ...propCommands(),
    ...levelCommands(words),
    ...commands(),
  ]
}

export function editCommands(): Command[] {
  const [doc, editor, panel, selection, view] = [
    useDocument(),
    useEditor(),
    usePanel(),
    useSelection(),
    useWindow(),
  ]
  function finishStep(): boolean {
    if (!editor.picker) return editor.tool.finish?.() ?? false
    editor.picker = undefined
    return true
  }

  function stepBack(): void {
    if (finishStep()) return
    if (editor.toolId !== 'select') editor.take('select')
    else if (selection.items.length > 0) selection.clear()
    else editing().stepBack?.()
  }

  function selectAll(): void {
    getSelection()?.removeAllRanges()
    selection.set(mapItems(doc.level.map).filter(standsAlone))
  }

  return only(
    () => view.mode === 'edit',
    [
      {
        id: 'finish',
        label: 'Finish',
        keys: ['Enter'],
        unlisted: { label: 'Finish, or edit the selection', keys: 'Enter' },
        run: () => finishStep() || panel.focusForm(),
      },
      {
        id: 'step-back',
        label: 'Step Back',
        keys: ['Escape'],
        unlisted: { label: 'Put the tool down, or deselect', keys: 'Escape' },
        run: stepBack,
      },
      {
        id: 'select-all',
        label: 'Select All',
        keys: ['Mod+A'],
        inText: 'selectAll',
        run: selectAll,
      },
      {
        id: 'delete',
        label: 'Delete',
        keys: ['Delete', 'Backspace'],
        icon: Trash2,
        enabled: () => selection.items.length > 0,
        run: deleteSelection,
      },
      ...clipboardCommands(),
      ...gameCommands(),
    ],
  )
}

// Commands for the level as a whole.
export function levelCommands({ section }: RulesetFormat['words']): Command[] {
  const [doc, notices, panel, selection] = [useDocument(), useNotices(), usePanel(), useSelection()]
  const hasSections = () => doc.level.map.sections.length > 1

  function reletter(): void {
    const before = doc.level
    selection.clear()
    doc.edit('Reletter', editing().edits.reletterInReadingOrder)
    if (doc.level === before) notices.tell(`The ${section}s are in reading order already.`)
  }

  return [
    {
      id: 'reletter',
      label: 'Reletter in Reading Order',
      icon: ListOrdered,
      enabled: hasSections,
      run: reletter,
    },
    { id: 'background', label: 'Background Picture…', icon: Image, run: chooseBackground },
    {
      id: 'problems',
      label: 'Problems',
      keys: ['F8'],
      checked: () => panel.showsProblems,
      run: () => (panel.showsProblems = !panel.showsProblems),
    },
  ]
}
