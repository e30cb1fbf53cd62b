import { useDocument } from '@renderer/state/document'
import type { GameRecord } from '@shared/level/heading'
import type { Recording } from '@shared/play/play-rules'
import { followRenames } from '@shared/play/renames'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'

export const SEEDS = { min: 0, max: 999_999 }

const freshSeed = () => 1 + Math.floor(Math.random() * 9999)

/** What the next game will start from. Opening or watching another game changes none of it. */
export const useSetUp = defineStore('set-up', () => {
  const doc = useDocument()
  const seed = ref(freshSeed())
  /** The Heroes left out, so that one added to the level joins in. */
  const benched = shallowRef<string[]>([])
  /** Where a win would count. */
  const campaign = shallowRef<GameRecord['campaign']>()
  /** What a campaign's last level handed on, and whether the player takes it. */
  const handedOn = shallowRef<unknown>()
  const carriesOn = ref(true)

  const rules = computed(() => doc.ruleset.play)
  const heroes = computed(() => rules.value.heroes(doc.level))
  const party = computed(() => heroes.value.filter((name) => !benched.value.includes(name)))
  const carried = computed(() => (carriesOn.value ? handedOn.value : undefined))

  const newGame = (): Recording & GameRecord => ({
    seed: seed.value,
    heroes: heroes.value.length > 0 ? party.value : undefined,
    ...(carried.value !== undefined && { carried: carried.value }),
    campaign: campaign.value,
    actions: [],
  })

  function again(): void {
    seed.value = freshSeed()
    carriesOn.value = true
  }

  watch(
    () => doc.level,
    (level, before) => {
      if (benched.value.length > 0 && level.ruleset === before.ruleset)
        benched.value = followRenames(
          doc.ruleset.play,
          { heroes: benched.value, actions: [] },
          before,
          level,
        ).heroes!
    },
    { flush: 'sync' },
  )
  watch(
    () => doc.opened,
    () => {
      benched.value = []
      again()
    },
    { flush: 'sync' },
  )

  return {
    seed,
    benched,
    campaign,
    handedOn,
    carriesOn,
    carried,
    heroes,
    party,
    obstacles: computed(() => rules.value.blockers(doc.level, party.value)),
    newGame,
    again,
  }
})
