import { usePreference } from '@renderer/state/preferences'
import type { Figure, Shape } from '@shared/drawing/shapes'
import type { Timeline } from '@shared/play/timeline'
import { usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'

export const SPEEDS = { normal: 'Animate', fast: 'Animate Quickly', off: 'Do Not Animate' }
export type Speed = keyof typeof SPEEDS

const FAST = 2.5
/** However many enemies act, they take no longer than this. */
const MOST_MILLISECONDS = 4000

export interface Beat {
  milliseconds: number
  /** Moves the pieces to where they are that far through, and gives what to draw over them. */
  show(share: number): Shape[]
}

/** A step of a game as a short run of things to watch. */
export interface Script {
  beats: Beat[]
  /** As the beats have left them. */
  pieces(): Figure[]
}

export const eased = (share: number) => share * share * (3 - 2 * share)

/** Shows each new step as it happens. The game has already moved on, so play never waits for it. */
export const useAnimation = defineStore('animation', () => {
  const speed = usePreference('animation', Object.keys(SPEEDS) as Speed[])
  const motion = usePreferredReducedMotion()
  const frame = shallowRef<{ pieces: Figure[]; shapes: Shape[] }>()
  let request = 0

  function stop(): void {
    cancelAnimationFrame(request)
    frame.value = undefined
  }

  function run({ beats, pieces }: Script): void {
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
      frame.value = { pieces: pieces(), shapes }
      request = requestAnimationFrame(tick)
    }
    tick()
  }

  /** From now on, animates each step that this timeline takes. */
  function follow<Game, Action, GameEvent>(
    timeline: () => Timeline<Game, Action, GameEvent> | undefined,
    scriptOf: (events: GameEvent[], before: Timeline<Game, Action, GameEvent>) => Script,
  ): void {
    watch(
      timeline,
      (now, before) => {
        stop()
        if (!now || !before || speed.value === 'off' || motion.value === 'reduce') return
        if (now.position <= before.position || now.undo().game !== before.game) return
        const steps = now.past.slice(before.position + 1)
        run(
          scriptOf(
            steps.flatMap(({ events }) => events),
            before,
          ),
        )
      },
      { flush: 'sync' },
    )
  }

  return { speed, frame, follow }
})
