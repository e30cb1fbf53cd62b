import { useDocument, whenOpened } from '@renderer/state/document'
import { toggled } from '@shared/format/edits'
import type { GameRecord } from '@shared/level/heading'
import type { Recording } from '@shared/play/play-rules'
import { followRenames } from '@shared/play/renames'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'

export const SEEDS = { min: 0, max: 999_999 }

const freshSeed = () => 1 + Math.floor(Math.random() * 9999)

/** Which of the level's Heroes take part. With each level opened, all do. */
export function useParty(heroes: Ref<string[]>) {
  /** The Heroes left out, so that one added to the level joins in. */
  const benched = shallowRef<string[]>([])
  const party = computed(() => heroes.value.filter((name) => !benched.value.includes(name)))
  const toggleHero = (name: string) => (benched.value = toggled(benched.value, name))
  whenOpened(() => (benched.value = []), { flush: 'sync' })
  return { benched, party, toggleHero }
}

/** What the next game will start from. Opening or watching another game changes none of it. */
export const useSetUp = defineStore('set-up', () => {
  const doc = useDocument()
  const seed = ref(freshSeed())

  /** Where a win would count. */
  const campaign = shallowRef<GameRecord['campaign']>()
  /** What a campaign's last level handed on, and whether the player takes it. */
  const handedOn = shallowRef<unknown>()
  const carriesOn = ref(true)

  const rules = computed(() => doc.ruleset.play)
  const heroes = computed(() => rules.value.heroes(doc.level))
  const { benched, party, toggleHero } = useParty(heroes)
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
  whenOpened(again, { flush: 'sync' })

  return {
    seed,
    benched,
    toggleHero,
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
