import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import type { Path } from '@shared/format/path'
import type { AnyLevel } from '@shared/level/ruleset'
import type { Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { editing, type Piece } from './editing'
import { useEditor } from './editor'
import { usePanel } from './panel'
import { useSelection } from './selection'

/** The thing on the map that a path in the level leads into. */
export function itemAt(level: AnyLevel, path: Path): Item | undefined {
  const [list, second, third] = path
  if (list !== 'map') {
    const isAbove = (own: Path) => own.every((key, at) => key === path[at])
    const leadsInto = (it: Piece) =>
      !it.isInTab && [it.path, ...(it.otherPaths ?? [])].some(isAbove)
    return editing().pieces(level).find(leadsInto)?.item
  }
  if (typeof third !== 'number') return undefined
  const { sections, links, labels } = level.map
  if (second === 'sections' && sections[third]) return { kind: 'section', id: sections[third].id }
  if (second === 'links' && links[third]) return { kind: 'link', id: linkKey(links[third].between) }
  return second === 'labels' && labels?.[third] ? { kind: 'label', id: third } : undefined
}

/** Selects the thing at `path` in the level, or opens it in the side panel. */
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
    panel.unfold(path.slice(0, 2))
  }
}
