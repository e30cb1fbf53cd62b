import { arrowBetween } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import { useDrawn } from '@renderer/features/edit/drawn'
import { lightSections, markSection } from '@renderer/features/edit/marks'
import { useSelection } from '@renderer/features/edit/selection'
import { pickTool } from '@renderer/features/edit/tools/pick'
import type { Tool } from '@renderer/features/edit/tools/tool'
import { useNotices } from '@renderer/state/notices'
import { listed } from '@shared/base/text'
import type { Paint } from '@shared/drawing/palette'
import { rulesAt } from '@shared/games/spaceship47/drawing/overlays'
import { toggleBeam, toggleTarget } from '@shared/map/edits'
import { shallowRef } from 'vue'
import { useSpaceship47 } from '../../document'
import { changeStart } from '../start'

interface ListTool {
  paint: Paint
  hint(from: string | undefined): string
  chosen(from: string): readonly string[]
  choose(from: string, to: string): void
  /** Called on leaving a section. */
  leave?(): void
}

/** A tool that fills a list of the selected section's by clicks on other sections. */
function fromSection({ paint, hint, chosen, choose, leave }: ListTool): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]
  function finish(): boolean {
    if (selection.section === undefined) return false
    leave?.()
    selection.clear()
    return true
  }
  return {
    finish,
    hint: () => hint(selection.section),
    cursor: (pointer) => (sectionAt(pointer) ? 'pointer' : 'default'),
    overlay(pointer) {
      const hovered = markSection(sectionAt(pointer))
      const { cardOf } = drawn.map
      const source = cardOf.get(selection.section ?? '')
      if (!source) return hovered
      const ids = chosen(source.section.id).filter((id) => cardOf.has(id))
      return [
        ...lightSections(ids, paint),
        ...ids.flatMap((id) => arrowBetween(source, cardOf.get(id)!, paint, true)),
        ...hovered,
      ]
    },
    press: (pointer) => ({
      click() {
        const [from, to] = [selection.section, sectionAt(pointer)]
        if (to === undefined || to === from) finish()
        else if (from === undefined) selection.setSection(to)
        else choose(from, to)
      },
    }),
  }
}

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

export function startTool(): Tool {
  const doc = useSpaceship47()
  return pickTool({
    hint: () =>
      'Click the section where the Heroes start. If you mark several, they fill them in that order. Click again to unmark one.',
    paint: 'hero',
    chosen: () => doc.level.start,
    choose: changeStart,
  })
}
