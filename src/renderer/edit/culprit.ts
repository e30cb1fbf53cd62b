import type { Path } from '@shared/level/path'
import type { Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { useDocument } from '../shell/document'
import { useWindow } from '../shell/window'
import { useEditor } from './editor'
import { usePanel, type Tab } from './panel'
import { useSelection } from './selection'

const TAB_OF: Record<string, Tab> = {
  map: 'map',
  heroes: 'heroes',
  allies: 'heroes',
  weapons: 'weapons',
  enemyTypes: 'enemies',
}

/** The thing on the map that a path in the level leads into. */
export function itemAt(level: Level, [list, second, third]: Path): Item | undefined {
  if (list === 'enemies' && typeof second === 'number' && level.enemies[second]) {
    return { kind: 'creature', id: level.enemies[second].name }
  }
  if (list !== 'map' || typeof third !== 'number') return undefined
  const { sections, links, labels } = level.map
  if (second === 'sections' && sections[third]) return { kind: 'section', id: sections[third].id }
  if (second === 'links' && links[third]) return { kind: 'link', id: linkKey(links[third].between) }
  return second === 'labels' && labels?.[third] ? { kind: 'label', id: third } : undefined
}

/** Selects the thing at `path` in the level, or opens it in the side panel. */
export function showCulprit(path: Path): void {
  const [editor, panel, selection] = [useEditor(), usePanel(), useSelection()]
  useWindow().mode = 'edit'
  const item = itemAt(useDocument().level, path)
  editor.take(path[0] === 'start' ? 'start' : 'select')
  if (item) {
    selection.set([item])
    selection.reveal()
  } else {
    panel.tab = TAB_OF[path[0]] ?? 'mission'
    panel.unfold(path.slice(0, 2))
  }
}
