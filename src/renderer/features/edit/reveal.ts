import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import { ELEMENT_KINDS, ELEMENTS, entriesOf, itemOf } from '@shared/drawing/elements'
import { startsWith, type Path } from '@shared/format/path'
import type { AnyLevel } from '@shared/level/ruleset'
import type { Item } from '@shared/map/items'
import { editing, type Piece } from './editing'
import { useEditor } from './editor'
import { usePanel } from './panel'
import { useSelection } from './selection'

/** The thing on the map that a path in the level leads into. */
export function itemAt(level: AnyLevel, path: Path): Item | undefined {
  const [list, second, third] = path
  if (list !== 'map') {
    const isAbove = (own: Path) => startsWith(path, own)
    const leadsInto = (it: Piece) =>
      !it.isInTab && [it.path, ...(it.otherPaths ?? [])].some(isAbove)
    return editing().pieces(level).find(leadsInto)?.item
  }
  const kind = ELEMENT_KINDS.find((it) => ELEMENTS[it].key === second)
  if (!kind || typeof third !== 'number') return undefined
  const entry = entriesOf(level.map, kind)[third]
  return entry ? itemOf(kind, entry, third) : undefined
}

function outline(field: HTMLElement | undefined): void {
  if (!field) return
  field.dataset.sought = ''
  field.addEventListener('focusout', () => delete field.dataset.sought, { once: true })
}

/** Selects the thing at `path` in the level, or opens it in the side panel, and goes to its field. */
export function reveal(path: Path): void {
  const [editor, panel, selection] = [useEditor(), usePanel(), useSelection()]
  useWindow().$patch({ mode: 'edit', showsPanel: true })
  const item = itemAt(useDocument().level, path)
  const home = item ? undefined : editing().homeOf(path)
  editor.take(home?.tool ?? 'select')
  if (item) {
    selection.set([item])
    selection.reveal()
  } else {
    panel.tab = home!.tab
    panel.unfold(path)
  }
  void panel.focusField(path).then(outline)
}
