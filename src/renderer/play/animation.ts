import type { Shape } from '@shared/drawing/shapes'
import type { GameTimeline } from '@shared/rulesets/spaceship47/engine/play'
import { usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { usePreference } from '../shell/preferences'
import { beatsOf } from './beats'
import { piecesOf, type Piece } from './pieces'
import { usePlay } from './play'
import { useTable } from './table'

export const SPEEDS = { normal: 'Animate', fast: 'Animate Quickly', off: 'Do Not Animate' }
export type Speed = keyof typeof SPEEDS

const FAST = 2.5
/** However many enemies act, they take no longer than this. */
const MOST_MILLISECONDS = 4000

/** Shows each new step happening. The game has already moved on, so play never waits for it. */
export const useAnimation = defineStore('animation', () => {
  const [play, table] = [usePlay(), useTable()]
  const speed = usePreference('animation', Object.keys(SPEEDS) as Speed[])
  const motion = usePreferredReducedMotion()
  const frame = shallowRef<{ pieces: Piece[]; shapes: Shape[] }>()
  let request = 0

  function stop(): void {
    cancelAnimationFrame(request)
    frame.value = undefined
  }

  function run(now: GameTimeline, before: GameTimeline): void {
    const pieces = new Map(
      piecesOf(
        before.past.map(({ game }) => game),
        table.drawing,
      ).map((it) => [it.creature, it]),
    )
    const happenings = now.past.slice(before.position + 1).flatMap((moment) => moment.happenings)
    if (happenings.some(({ kind }) => kind === 'arrangement')) return
    const beats = beatsOf(happenings, pieces, table.pieces, table.drawing)
    const length = beats.reduce((sum, { milliseconds }) => sum + milliseconds, 0)
    const pace = Math.max(1, length / MOST_MILLISECONDS) * (speed.value === 'fast' ? FAST : 1)
    const began = performance.now()
    let shown = 0

    function tick(): void {
      const time = (performance.now() - began) * pace
      while (beats.length > 0 && time >= shown + beats[0].milliseconds) {
        shown += beats[0].milliseconds
        beats.shift()!.show(1)
      }
      if (beats.length === 0) return stop()
      const shapes = beats[0].show((time - shown) / beats[0].milliseconds)
      frame.value = { pieces: [...pieces.values()], shapes }
      request = requestAnimationFrame(tick)
    }
    tick()
  }

  watch(
    () => play.timeline,
    (now, before) => {
      stop()
      if (!now || !before || speed.value === 'off' || motion.value === 'reduce') return
      const isNextStep = now.position > before.position && now.undo().game === before.game
      if (isNextStep) run(now, before)
    },
    { flush: 'sync' },
  )

  return { speed, frame }
})
