import { sharedArea, type Rect } from '@shared/base/geometry'
import * as z from 'zod'

export const LEAST = { width: 800, height: 520 }
const USUAL = { width: 1440, height: 900 }

export const placeSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  isMaximised: z.boolean(),
})

/** As near to where it was as is wholly on one screen. Failing that, in the middle of the first. */
export function placeWindow(last: Rect | undefined, screens: Rect[]): Rect {
  const shown = (screen: Rect) => (last ? sharedArea(screen, last) : 0)
  const [home] = screens.filter((it) => shown(it) > 0).sort((a, b) => shown(b) - shown(a))
  const room = home ?? screens[0]
  const along = (start: 'x' | 'y', side: 'width' | 'height') => {
    const size = Math.min(Math.max((last ?? USUAL)[side], LEAST[side]), room[side])
    const spare = room[side] - size
    const offset = last && home ? last[start] - room[start] : Math.round(spare / 2)
    return [room[start] + Math.min(Math.max(offset, 0), spare), size]
  }
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')]
  return { x, y, width, height }
}

const THICKEST_FRAME = 60

/** X11 moves a new window by the width of its frame, so it would creep a little on every run. */
export function withoutCreep(now: Rect, asked: Rect): Rect {
  const isCreep = [now.x - asked.x, now.y - asked.y].every((by) => by >= 0 && by <= THICKEST_FRAME)
  return isCreep ? { ...now, x: asked.x, y: asked.y } : now
}
