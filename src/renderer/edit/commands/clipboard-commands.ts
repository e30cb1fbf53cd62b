import { boundsOf, centreOf, type Point } from '@shared/map/geometry'
import { isSameItem, type Item } from '@shared/map/items'
import { counted } from '@shared/text'
import { useLocalStorage } from '@vueuse/core'
import { useCamera } from '../../canvas/camera'
import type { Command } from '../../shell/command'
import { useDocument } from '../../shell/document'
import { useNotices } from '../../shell/notices'
import { useDrawn } from '../drawn'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import { snap } from '../snap'

const GAP = 40

function nameOf(items: readonly Item[]): string {
  const [{ kind, id }] = items
  const word = kind === 'section' || kind === 'link' ? words()[kind] : kind
  if (items.length > 1)
    return counted(items.length, items.every((it) => it.kind === kind) ? word : 'thing')
  const piece = editing()
    .pieces(useDocument().level)
    .find(({ item }) => isSameItem(item, items[0]))
  return piece?.name ?? (typeof id === 'string' ? `${word} ${id}` : `the ${word}`)
}

export function deleteSelection(): void {
  const selection = useSelection()
  const { items } = selection
  selection.clear()
  useDocument().remove(nameOf(items), (level) => editing().edits.removeItems(level, items))
}

export function clipboardCommands(): Command[] {
  const [camera, doc, drawn, editor, selection] = [
    useCamera(),
    useDocument(),
    useDrawn(),
    useEditor(),
    useSelection(),
  ]
  // Stored, so that it outlasts the level and the run. What is too large to store is still held.
  const clipboard = useLocalStorage('clipboard', '', { onError: () => {} })
  const canCopy = () => selection.items.some(({ kind }) => kind !== 'link' && kind !== 'background')
  const copied = () => editing().edits.copyItems(doc.level, selection.items)

  function paste(
    label: string,
    text: string | undefined,
    place: { centre: Point } | { offset: Point },
  ): void {
    if (!text) return
    const { level, items, notes } = editing().edits.pasteItems(doc.level, text, place)
    doc.edit(label, () => level)
    editor.take('select')
    selection.set(items)
    selection.reveal()
    if (notes.length > 0) useNotices().tell(notes.join(' '))
  }

  function cut(): void {
    const text = copied()
    if (!text) return
    clipboard.value = text
    deleteSelection()
  }

  function duplicate(): void {
    const { width } = boundsOf(selection.items.flatMap((item) => drawn.boundsOf(item) ?? []))
    const { point } = snap({ point: { x: width + GAP, y: 0 }, alt: false })
    paste('Duplicate', copied(), { offset: point })
  }

  return [
    { id: 'cut', label: 'Cut', keys: ['Mod+X'], inText: 'cut', enabled: canCopy, run: cut },
    {
      id: 'copy',
      label: 'Copy',
      keys: ['Mod+C'],
      inText: 'copy',
      enabled: canCopy,
      run: () => (clipboard.value = copied() ?? clipboard.value),
    },
    {
      id: 'paste',
      label: 'Paste',
      keys: ['Mod+V'],
      inText: 'paste',
      enabled: () => clipboard.value !== '',
      run() {
        const point = editor.pointer?.point ?? editor.menuPoint ?? centreOf(camera.seen)
        paste('Paste', clipboard.value, { centre: snap({ point, alt: false }).point })
      },
    },
    { id: 'duplicate', label: 'Duplicate', keys: ['Mod+D'], enabled: canCopy, run: duplicate },
  ]
}
