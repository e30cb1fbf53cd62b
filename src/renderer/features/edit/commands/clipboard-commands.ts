import { useCamera } from '@renderer/canvas/camera'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useRulesets } from '@renderer/state/provided'
import { boundsOf, centreOf } from '@shared/base/geometry'
import { counted, listedBriefly } from '@shared/base/text'
import { standsAlone } from '@shared/drawing/elements'
import { readCopy, type Pasted } from '@shared/level/clipboard'
import { isSameItem, type Item } from '@shared/map/items'
import { useClipboard } from '../clipboard'
import { useDrawn } from '../drawn'
import { editing, wordFor } from '../editing'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import { snap } from '../snap'

/** In millimetres, between things and their duplicates. */
const [GAP, PROP_GAP] = [40, 3]

function nameOf(items: readonly Item[]): string {
  const [{ kind, id }] = items
  const word = wordFor(kind)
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
  const all = selection.withFurniture(items)
  selection.clear()
  useDocument().remove(nameOf(items), (level) => editing().edits.removeItems(level, all))
}

export function clipboardCommands(): Command[] {
  const [camera, doc, drawn] = [useCamera(), useDocument(), useDrawn()]
  const [editor, selection, clipboard] = [useEditor(), useSelection(), useClipboard()]
  const canCopy = () => selection.items.some(standsAlone)

  function show({ items, notes }: Pasted<unknown>): void {
    editor.take('select')
    selection.set(items)
    selection.reveal()
    if (notes.length > 0) useNotices().tell(notes.join(' '))
  }

  function cut(): void {
    const items = selection.carried.filter(standsAlone)
    const name = nameOf(items)
    const went = clipboard.cut(`Cut ${name}`, items)
    if (!went) return
    selection.clear()
    if (went.length > 0)
      doc.offerUndo(`Cut ${name}. Paste also brings back ${listedBriefly(went, 4)}.`)
  }

  function duplicate(): void {
    const { width } = boundsOf(selection.items.flatMap((item) => drawn.boundsOf(item) ?? []))
    const gap = selection.items.every(({ kind }) => kind === 'prop') ? PROP_GAP : GAP
    const { point } = snap({ point: { x: width + gap, y: 0 }, alt: false })
    const text = editing().edits.copyItems(doc.level, selection.carried)
    if (!text) return
    const pasted = editing().edits.pasteItems(doc.level, readCopy(useRulesets(), text, doc.level), {
      offset: point,
    })
    doc.edit('Duplicate', () => pasted.level)
    show(pasted)
  }

  return [
    { id: 'cut', label: 'Cut', keys: ['Mod+X'], inText: 'cut', enabled: canCopy, run: cut },
    {
      id: 'copy',
      label: 'Copy',
      keys: ['Mod+C'],
      inText: 'copy',
      enabled: canCopy,
      run: () => clipboard.copy(selection.carried),
    },
    {
      id: 'paste',
      label: 'Paste',
      keys: ['Mod+V'],
      inText: 'paste',
      enabled: () => !clipboard.isEmpty,
      run() {
        const point = editor.pointer?.point ?? editor.menuPoint ?? centreOf(camera.seen)
        show(clipboard.paste({ centre: snap({ point, alt: false }).point }))
      },
    },
    { id: 'duplicate', label: 'Duplicate', keys: ['Mod+D'], enabled: canCopy, run: duplicate },
  ]
}
