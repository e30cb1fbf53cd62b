import { blockers } from '@shared/rulesets/spaceship47/checks/problems'
import { compileMission } from '@shared/rulesets/spaceship47/engine/mission'
import { startTimeline, type GameTimeline } from '@shared/rulesets/spaceship47/engine/play'
import type { Action } from '@shared/rulesets/spaceship47/game-schema'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useDocument } from '../shell/document'
import { useNotices } from '../shell/notices'
import { useWindow } from '../shell/window'

export const SEEDS = { min: 0, max: 999_999 }

const freshSeed = () => 1 + Math.floor(Math.random() * 9999)

/** The game in progress. It only ever reads the level. */
export const usePlay = defineStore('play', () => {
  const [doc, notices, view] = [useDocument(), useNotices(), useWindow()]
  const timeline = shallowRef<GameTimeline>()
  const seed = ref(freshSeed())
  /** The Heroes left out, so that one added to the level joins in. */
  const benched = shallowRef<string[]>([])

  const party = computed(() =>
    doc.level.heroes.map(({ name }) => name).filter((name) => !benched.value.includes(name)),
  )
  const obstacles = computed(() => blockers(doc.level, party.value))
  const game = computed(() => timeline.value?.game)

  const setUp = () => startTimeline(compileMission(doc.level, party.value), seed.value)

  function start(): void {
    if (obstacles.value.length === 0) timeline.value = setUp()
  }

  function leave(): void {
    timeline.value = undefined
    seed.value = freshSeed()
  }

  /** Carries the game over to a level that has been edited since. */
  function catchUp(): void {
    const before = timeline.value
    if (!before || before.game.mission.level === doc.level) return
    if (obstacles.value.length > 0) return void (timeline.value = undefined)
    const { timeline: replayed, stop } = setUp().replay(before.actions)
    timeline.value = replayed
    if (!stop) return
    notices.tell(
      `The level has changed, so the game stops in round ${replayed.game.round}, before step ${stop.number} of ${before.position}. ${stop.reason}`,
    )
  }

  watch(
    () => view.mode,
    (mode) => mode === 'play' && catchUp(),
    { flush: 'sync' },
  )
  watch(
    () => doc.opened,
    () => {
      benched.value = []
      leave()
    },
    { flush: 'sync' },
  )

  return {
    timeline,
    seed,
    benched,
    party,
    obstacles,
    game,
    start,
    leave,
    /** @throws Refusal */
    act: (action: Action) => void (timeline.value = timeline.value?.play(action)),
    undo: () => void (timeline.value = timeline.value?.undo()),
    redo: () => void (timeline.value = timeline.value?.redo()),
  }
})
