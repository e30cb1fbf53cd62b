import { useNotices } from '@renderer/state/notices'
import { toggleStart } from '@shared/games/spaceship47/edits/creatures'
import { firstStart } from '@shared/games/spaceship47/edits/recipes/places'
import { follow } from '@shared/games/spaceship47/edits/recipes/recipes'
import { useSpaceship47 } from '../document'

/** Adds a section to the Heroes' start, or takes it out. The first is given room for them all. */
export function changeStart(id: string): void {
  const doc = useSpaceship47()
  const before = doc.level
  const toggle = () => doc.edit(firstStart.label, () => toggleStart(before, id))
  if (before.start.length > 0) return toggle()
  const { level, news } = follow(before, firstStart, { ids: [id], answer: '' })
  doc.edit(firstStart.label, () => level)
  // A designer may mean to spread the party over several sections.
  if (level.map !== before.map) useNotices().tell(news, { label: 'Keep its size', accept: toggle })
}
