import { BrickWall, Swords } from '@lucide/vue'
import { useSelection } from '@renderer/features/edit/selection'
import type { Command } from '@renderer/state/command'
import { useNotices } from '@renderer/state/notices'
import { wallIn } from '@shared/games/escape/edits/walls'
import { useEscape } from '../document'
import { useFights } from './fights'
import { usePlacing } from './placing'
import { STOCK, type Stock } from './stock'

export function commands(): Command[] {
  const [doc, fights, notices] = [useEscape(), useFights(), useNotices()]
  const [placing, selection] = [usePlacing(), useSelection()]

  function addWalls(): void {
    const before = doc.level
    doc.edit('Put walls round every corridor', wallIn)
    if (doc.level === before) notices.tell('Every space has its walls already.')
  }

  const placeHere = (stock: Stock, index: number): Command => ({
    id: `place-${index}`,
    label: `Place the ${stock.name.replace(/ \w/, (start) => start.toUpperCase())} Here`,
    enabled: () => selection.only?.kind === (stock.isOnLink ? 'link' : 'section'),
    run: () => placing.place(stock, String(selection.only!.id)),
  })

  return [
    {
      id: 'map-wall-in',
      label: 'Put Walls Round Every Corridor',
      icon: BrickWall,
      enabled: () => doc.level.map.sections.length > 0,
      run: addWalls,
    },
    ...[...STOCK.landmark, ...STOCK.door].map(placeHere),
    {
      id: 'show-fights',
      label: 'Show Where Fights Start',
      keys: ['Alt+1', 'Shift+1'],
      icon: Swords,
      checked: () => fights.showsAll,
      run: () => (fights.showsAll = !fights.showsAll),
    },
  ]
}
