import type { Tool } from '@renderer/features/edit/tools/tool'
import { useNotices } from '@renderer/state/notices'
import { listed } from '@shared/base/text'
import { rulesAt } from '@shared/games/spaceship47/drawing/overlays'
import { toggleTarget } from '@shared/map/edits'
import { useSpaceship47 } from '../../document'
import { fromSection } from './from-section'

const targetsOf = (id: string) =>
  useSpaceship47().level.map.sections.find((section) => section.id === id)?.targets ?? []

/** A target list works one way only, so adding to one offers the way back. */
export function offerWayBack(from: string, added: readonly string[]): void {
  const doc = useSpaceship47()
  const { targetedFrom } = rulesAt(doc.level, from)
  const oneWay = added.filter((to) => !targetedFrom.includes(to))
  if (oneWay.length === 0) return
  useNotices().tell(`${from} can now target ${listed(oneWay)}, but not the other way round.`, {
    label: 'Add the way back',
    accept: () =>
      doc.edit('Add the way back', (level) =>
        oneWay.reduce((next, to) => toggleTarget(next, to, from), level),
      ),
  })
}

export function targetsTool(): Tool {
  const doc = useSpaceship47()
  let added: string[] = []
  return fromSection({
    paint: 'danger',
    hint: (from) =>
      from === undefined
        ? 'Click the section whose target list you want to fill.'
        : `Click the sections that ${from} can target beyond those joined to it. Click ${from}, or press Enter, when done.`,
    chosen: targetsOf,
    choose(from, to) {
      doc.edit('Change targets', (level) => toggleTarget(level, from, to))
      added = [...added.filter((id) => id !== to), to].filter((id) => targetsOf(from).includes(id))
      offerWayBack(from, added)
    },
    leave: () => (added = []),
  })
}
