import { Bomb, Crosshair, Eye, Flame, Footprints, Zap } from '@lucide/vue'
import { useCamera } from '@renderer/canvas/camera'
import { arrowBetween, outline, pill, pixels, tint } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import { useDrawn } from '@renderer/features/edit/drawn'
import { useEditor } from '@renderer/features/edit/editor'
import { useSelection } from '@renderer/features/edit/selection'
import type { Command } from '@renderer/state/command'
import { overlap } from '@shared/base/geometry'
import { amountText, counted, percent } from '@shared/base/text'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { crossingChances, rulesAt, threat } from '@shared/games/spaceship47/drawing/overlays'
import { linkKey } from '@shared/map/letters'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { causeLines, causeShapes } from './causes'
import { routeShapes } from './routes'

export const OVERLAYS = {
  moves: { label: 'Moves', tip: 'Show Where a Hero Can Move', icon: Footprints },
  targets: { label: 'Targets', tip: 'Show What a Section Can Target', icon: Crosshair },
  exposure: { label: 'Targeted from', tip: 'Show Where a Section Can Be Targeted From', icon: Eye },
  beams: { label: 'Beams', tip: 'Show Beam Shots', icon: Zap },
  blast: { label: 'Blast', tip: 'Show a Grenade’s Blast', icon: Bomb },
  threat: { label: 'Threat', tip: 'Show Enemy Fire on Every Section', icon: Flame },
}
type Overlay = keyof typeof OVERLAYS

/** Cards narrower than this many pixels are shaded but not worded. */
const LEAST_WORDED_CARD = 45

/** The rules made visible, for the section under the pointer or else the selected one. */
export const useOverlays = defineStore('overlays', () => {
  const [camera, doc, drawn] = [useCamera(), useSpaceship47(), useDrawn()]
  const [editor, selection] = [useEditor(), useSelection()]
  const on = useLocalStorage<Partial<Record<Overlay, boolean>>>('overlays', {})

  const isIdle = computed(() => editor.toolId === 'select' && !editor.picker && !doc.preview)
  const section = computed(() => sectionAt(editor.pointer) ?? selection.section)
  const link = computed(() => {
    const item = drawn.itemAt(editor.pointer) ?? selection.only
    return item?.kind === 'link' ? drawn.linkOf(item.id) : undefined
  })
  const fire = computed(() =>
    on.value.threat ? [...threat(doc.level)].filter(([, it]) => it.enemies.length > 0) : [],
  )

  /** What to say on each section. Words as well as colours tell the overlays apart. */
  const notes = computed(() => {
    const found = new Map<string, [text: string, paint: Paint][]>()
    const note = (ids: readonly string[], text: string, paint: Paint) =>
      ids.forEach((id) => found.set(id, [...(found.get(id) ?? []), [text, paint]]))
    const from = section.value
    if (!isIdle.value || from === undefined || !Object.values(on.value).includes(true)) return found
    const rules = rulesAt(doc.level, from)
    if (on.value.moves) note(rules.moves, 'Move', 'good')
    if (on.value.moves) note(rules.scoutMoves, 'Scout move', 'good')
    if (on.value.targets) note(rules.targets, 'Target', 'danger')
    if (on.value.exposure) note(rules.targetedFrom, `Targets ${from}`, 'caution')
    if (on.value.beams) rules.beams.forEach((beam) => note(beam, `Beam ${beam.join('+')}`, 'beam'))
    if (on.value.blast) note(rules.blast, 'Blast', 'ink')
    return found
  })

  const cardInView = (id: string) => {
    const card = drawn.map.cardOf.get(id)
    return card && overlap(card.bounds, camera.seen) ? card : undefined
  }

  function threatShapes(): Shape[] {
    const worst = fire.value.reduce((most, [, { damage }]) => Math.max(most, damage), 0.01)
    return fire.value.flatMap(([id, { enemies, damage }]) => {
      const { bounds } = cardInView(id) ?? {}
      if (!bounds) return []
      const centre = { x: bounds.x + bounds.width / 2, y: bounds.y - pixels(8) }
      const words = pill(
        `${counted(enemies.length, 'enemy', 'enemies')}: ${amountText(damage)}`,
        centre,
        'danger',
      )
      return [
        tint(bounds, 'danger', 0.1 + (0.3 * damage) / worst),
        ...(bounds.width > pixels(LEAST_WORDED_CARD) ? words : []),
      ]
    })
  }

  function noteShapes(): Shape[] {
    const source = drawn.map.cardOf.get(section.value ?? '')
    const lines: Shape[] = []
    const words = [...notes.value].flatMap(([id, list]) => {
      const card = drawn.map.cardOf.get(id)
      if (!card || !source) return []
      const [[, paint]] = list
      const isLinked = drawn.linkOf(linkKey([id, source.section.id]))
      if (!isLinked && card !== source) {
        lines.push(
          ...(paint === 'caution'
            ? arrowBetween(card, source, paint, true)
            : arrowBetween(source, card, paint, true)),
        )
      }
      // At the card's foot, where they hide no one.
      const [x, y] = [card.section.x, card.bounds.y + card.bounds.height]
      const pills = list.flatMap(([text, own], row) =>
        pill(text, { x, y: y + pixels(21 * row + 7) }, own),
      )
      return [
        tint(card.bounds, paint),
        outline(card.bounds, paint, 2),
        ...(card.bounds.width > pixels(LEAST_WORDED_CARD) ? pills : []),
      ]
    })
    return [...lines, ...words]
  }

  function chanceShapes(): Shape[] {
    const { link: crossed, middle } = link.value ?? {}
    if (!crossed?.physique || !middle || doc.preview) return []
    const chances = crossingChances(doc.level, crossed)
    return chances.flatMap(({ name, chance }, row) =>
      pill(
        `${name} ${percent(chance)}`,
        { x: middle.x, y: middle.y - 7 - pixels(21 * (chances.length - row) - 8) },
        'link',
      ),
    )
  }

  const routes = computed(routeShapes)
  const lines = computed(causeLines)
  const causes = computed(() => (isIdle.value ? causeShapes(lines.value) : []))

  const marks = computed(() => [...threatShapes(), ...noteShapes(), ...chanceShapes()])
  return {
    on,
    notes,
    hasCauses: computed(() => causes.value.some(({ kind }) => kind === 'line')),
    shapes: computed(() => [...marks.value, ...routes.value, ...causes.value]),
  }
})

export function overlayCommands(): Command[] {
  const overlays = useOverlays()
  return (Object.keys(OVERLAYS) as Overlay[]).map((id, index) => ({
    id: `show-${id}`,
    label: OVERLAYS[id].tip,
    keys: [`Alt+${index + 1}`, `Shift+${index + 1}`],
    icon: OVERLAYS[id].icon,
    checked: () => !!overlays.on[id],
    run: () => (overlays.on[id] = !overlays.on[id]),
  }))
}
