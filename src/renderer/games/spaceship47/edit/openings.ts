// A link that is drawn through a door or a window in the walls is offered as one.
import { selectedLink } from '@renderer/features/edit/commands/part-commands'
import type { Command } from '@renderer/state/command'
import { useNotices } from '@renderer/state/notices'
import { setField } from '@shared/format/edits'
import { linkIndex } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { LINK_STATE_OF, openingToOffer } from '@shared/map/openings'
import { OPENING_KINDS, type Link, type OpeningKind } from '@shared/map/schema'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useSpaceship47 } from '../document'

const LABELS: Record<OpeningKind, string> = {
  door: 'Make It a Closed Door',
  window: 'Make It a Window',
}

export const useOpenings = defineStore('openings', () => {
  const [doc, notices, { link }] = [useSpaceship47(), useNotices(), selectedLink()]
  const offerFor = (it?: Link) => it && openingToOffer(doc.level.map, it)
  /** What the selected link passes through. */
  const offered = computed(() => offerFor(link()))

  function make(it: Link, kind: OpeningKind): void {
    const path = ['map', 'links', linkIndex(doc.level.map, linkKey(it.between))]
    doc.edit('Change link', (level) =>
      setField(level, path, { ...it, state: LINK_STATE_OF[kind], look: kind }),
    )
  }

  // There are many ways to draw a link, and most of them leave a section selected.
  watch(
    [() => doc.level.map.links, () => doc.opened],
    ([links, opened], [before, openedBefore]) => {
      const isOneMore = opened === openedBefore && links.length === before.length + 1
      const added = isOneMore && links.at(-1) !== before.at(-1) ? links.at(-1) : undefined
      const kind = offerFor(added)
      if (!added || !kind) return
      notices.tell(`The link ${linkKey(added.between)} passes through a ${kind}.`, {
        label: LABELS[kind],
        accept: () => make(added, kind),
      })
    },
  )

  const commands = (): Command[] =>
    OPENING_KINDS.map((kind) => ({
      id: `state-${kind}`,
      label: LABELS[kind],
      enabled: () => offered.value === kind,
      run: () => make(link()!, kind),
    }))

  return { offered, commands }
})
