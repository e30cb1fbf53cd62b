import { withoutBackground } from '@shared/level/game-file'
import type { Problem } from '@shared/level/problem'
import type { Job } from '@shared/rulesets/spaceship47/analysis/simulate'
import type { BotName } from '@shared/rulesets/spaceship47/bots/bots'
import { blockers } from '@shared/rulesets/spaceship47/checks/problems'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useDocument } from '../shell/document'
import { SEED } from './rules'

export const GAME_COUNTS = [1000, 10_000, 100_000]

const NO_OBJECTIVE = {
  message: 'There is no objective, so the game cannot be won.',
  path: ['objectives'],
}

/** What the bots are asked to play. */
export const useSettings = defineStore('analysis-settings', () => {
  const doc = useDocument()
  const bot = ref<BotName>('standard')
  const games = ref(10_000)
  /** The Heroes left out, so that one added to the level joins in. */
  const benched = shallowRef<string[]>([])

  const party = computed(() =>
    doc.level.heroes.map(({ name }) => name).filter((name) => !benched.value.includes(name)),
  )
  const obstacles = computed((): Pick<Problem, 'message' | 'path'>[] => [
    ...blockers(doc.level, party.value),
    ...(doc.level.objectives.length === 0 ? [NO_OBJECTIVE] : []),
  ])
  const job = computed((): Job => ({
    level: withoutBackground(doc.level),
    heroes: party.value,
    bot: bot.value,
    seed: SEED,
  }))

  watch(
    () => doc.opened,
    () => (benched.value = []),
    { flush: 'sync' },
  )

  return { bot, games, benched, party, obstacles, job }
})
