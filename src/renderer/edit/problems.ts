import type { Path } from '@shared/level/path'
import type { Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { findProblems } from '@shared/rulesets/spaceship47/checks/problems'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useCamera } from '../canvas/camera'
import { useDocument } from '../shell/document'
import { useWindow } from '../shell/window'
import { useDrawn } from './drawn'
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

function itemAt(level: Level, [list, second, third]: Path): Item | undefined {
  if (list === 'enemies' && typeof second === 'number' && level.enemies[second]) {
    return { kind: 'creature', id: level.enemies[second].name }
  }
  if (list !== 'map' || typeof third !== 'number') return undefined
  const { sections, links } = level.map
  if (second === 'sections' && sections[third]) return { kind: 'section', id: sections[third].id }
  if (second === 'links' && links[third]) return { kind: 'link', id: linkKey(links[third].between) }
  return second === 'labels' ? { kind: 'label', id: third } : undefined
}

/** Selects the thing at `path` in the level, or opens it in the side panel. */
export function showCulprit(path: Path): void {
  const [editor, panel] = [useEditor(), usePanel()]
  useWindow().mode = 'edit'
  const item = itemAt(useDocument().level, path)
  editor.take(path[0] === 'start' ? 'start' : 'select')
  if (item) {
    useSelection().set([item])
    const bounds = useDrawn().boundsOf(item)
    if (bounds) useCamera().reveal(bounds)
  } else {
    panel.tab = TAB_OF[path[0]] ?? 'mission'
    panel.unfold(path.slice(0, 2))
  }
}

export const useProblems = defineStore('problems', () => {
  const doc = useDocument()
  const list = computed(() => findProblems(doc.level))
  return { list }
})
