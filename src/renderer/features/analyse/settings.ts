import { useParty } from '@renderer/features/play/set-up'
import { useDocument } from '@renderer/state/document'
import type { AnyLevel } from '@shared/level/ruleset'
import { withoutBackground } from '@shared/play/game-file'
import { usualGames, type Job } from '@shared/simulation/analyst'
import { defineStore } from 'pinia'
import { computed, ref, watch, type ComputedRef } from 'vue'
import { analysed } from './analysis-view'

/** Every run has the same dice, so a figure changes only because the level did. */
export const SEED = 1

/** The open level, as it was when its rules last changed. */
export function useRules(): ComputedRef<AnyLevel> {
  const doc = useDocument()
  return computed((before) =>
    before && analysed().analyst.sameRules(before, doc.level) ? before : doc.level,
  )
}

/** What the bots are asked to play. */
export const useSettings = defineStore('analysis-settings', () => {
  const doc = useDocument()
  const analyst = computed(() => analysed().analyst)
  const chosenBot = ref('standard')
  /** The bot whose games are on show. */
  const bot = computed({
    get: () => (chosenBot.value in analyst.value.bots ? chosenBot.value : 'standard'),
    set: (name) => (chosenBot.value = name),
  })
  const games = ref(usualGames(analyst.value))

  const heroes = computed(() => analyst.value.heroes(doc.level))
  const { benched, party, toggleHero } = useParty(heroes)
  const obstacles = computed(() => {
    const aimless = analyst.value.aimless?.(doc.level)
    return [...analyst.value.blockers(doc.level, party.value), ...(aimless ? [aimless] : [])]
  })
  const job = computed((): Job => ({
    level: withoutBackground(doc.level),
    heroes: party.value,
    bot: bot.value,
    seed: SEED,
  }))

  watch(
    () => usualGames(analyst.value),
    (count) => (games.value = count),
    { flush: 'sync' },
  )

  return { analyst, bot, games, heroes, benched, party, toggleHero, obstacles, job }
})
