import { faded } from '@renderer/canvas/highlights'
import type { Pointer } from '@renderer/canvas/surface'
import { useDrawn } from '@renderer/features/edit/drawn'
import { dragToken, landingAt } from '@renderer/features/edit/gestures/move-token'
import { useSelection } from '@renderer/features/edit/selection'
import type { Tool } from '@renderer/features/edit/tools/tool'
import { whenOpened } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { halfWay } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { LANDMARK_IDS } from '@shared/games/escape/drawing/map'
import { hangarDoorNews } from '@shared/games/escape/edits/doors'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useEscape } from '../document'
import { STOCK, type Shelf, type Stock } from './stock'

/** What each placing tool has in hand. */
export const usePlacing = defineStore('escape-placing', () => {
  const [doc, drawn, notices, selection] = [useEscape(), useDrawn(), useNotices(), useSelection()]
  const names = ref<Partial<Record<Shelf, string>>>({})

  /** Until one is chosen, the landmark in hand is the next that the level lacks. */
  function chosen(shelf: Shelf): Stock {
    const lacking = shelf === 'landmark' ? LANDMARK_IDS.findIndex((it) => !doc.level[it]) : 0
    return STOCK[shelf].find(({ name }) => name === names.value[shelf]) ?? STOCK[shelf].at(lacking)!
  }

  function place(stock: Stock, at: string): void {
    const before = doc.level
    doc.edit(`Place ${stock.name.toLowerCase()}`, (level) => stock.placed(level, at))
    const news = hangarDoorNews(before, doc.level)
    if (news) notices.tell(news)
    names.value.landmark = undefined
    selection.set([stock.item(doc.level, at)])
  }

  function placeAt(shelf: Shelf, pointer: Pointer): void {
    const { id } = landingAt(pointer, chosen(shelf).isOnLink)
    if (id !== undefined) place(chosen(shelf), id)
  }

  function ghost(shelf: Shelf, pointer: Pointer): Shape[] {
    const { isOnLink, draw } = chosen(shelf)
    const { id, shapes } = landingAt(pointer, isOnLink)
    // Over a piece, a second picture would only blur the first.
    if (drawn.tokenAt(pointer)) return shapes
    const link = isOnLink && id ? halfWay(drawn.linkOf(id)!.path) : undefined
    return [...shapes, ...faded(draw(link?.point ?? pointer.point, link?.direction).shapes)]
  }

  whenOpened(() => (names.value = {}))

  return { names, chosen, place, placeAt, ghost }
})

/** A click places what is in hand, and a drag moves what is there. */
export function placingTool(shelf: Shelf): Tool {
  const [drawn, placing] = [useDrawn(), usePlacing()]
  return {
    hint() {
      const { name, tip, isOnLink } = placing.chosen(shelf)
      return `${name}: click ${isOnLink ? 'the link between two spaces' : 'a space'}. ${tip}`
    },
    cursor: () => 'crosshair',
    overlay: (pointer) => (pointer ? placing.ghost(shelf, pointer) : []),
    press(pointer: Pointer) {
      const token = drawn.tokenAt(pointer)
      const click = () => placing.placeAt(shelf, pointer)
      if (!token) return landingAt(pointer, shelf === 'door').id ? { click } : undefined
      const drag = dragToken(token, pointer)
      return shelf === 'enemy' && token.item.kind === 'creature' ? drag : { ...drag, click }
    },
  }
}
