import type { Tool } from '@renderer/features/edit/tools/tool'
import { toggleBeam } from '@shared/map/edits'
import { shallowRef } from 'vue'
import { useSpaceship47 } from '../../document'
import { fromSection } from './from-section'

/** Each visit to a section adds one entry to its beam box. */
export function beamTool(): Tool {
  const doc = useSpaceship47()
  const begun = shallowRef<{ from: string; entry: number }>()
  const beamsOf = (id: string) => doc.level.map.sections.find((it) => it.id === id)?.beams ?? []
  const entryOf = (from: string) =>
    begun.value?.from === from ? begun.value.entry : beamsOf(from).length
  return fromSection({
    paint: 'beam',
    hint: (from) =>
      from === undefined
        ? 'Click the section that the beam is fired from.'
        : `Click each section that this beam from ${from} passes through. Click ${from}, or press Enter, when done.`,
    chosen: (from) => beamsOf(from)[entryOf(from)] ?? [],
    choose(from, to) {
      const entry = entryOf(from)
      doc.edit('Change beam', (level) => toggleBeam(level, from, entry, to))
      begun.value = { from, entry }
    },
    leave: () => (begun.value = undefined),
  })
}
