import { actionOf } from '@shared/games/spaceship47/engine/actions'
import { choicesOf, isReady, type HeroChoice } from '@shared/games/spaceship47/engine/choices'
import { goesWith, handOf } from '@shared/games/spaceship47/play/hand'
import {
  isPromising,
  isPurposeful,
  meritOf,
  offerOf,
  type Offer,
} from '@shared/games/spaceship47/play/offers'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useGame } from './game'

/** Tasks come first, then clearing, and then the most promising of the rest. */
function rank(offer: Offer): number {
  if (offer.choice.do === 'task') return 2000
  return offer.choice.do === 'clear' ? 1000 : meritOf(offer) + (isPurposeful(offer) ? 500 : 0)
}

/** Whose turn it is, and what that Hero may do. */
export const useTurn = defineStore('turn', () => {
  const play = useGame()
  const pickedHero = ref<number>()
  /** A place in `hand`. */
  const pickedPlace = ref<number>()
  /** Those who let this phase go by. They may still change their minds. */
  const passed = computed(() => play.game?.passed ?? [])
  /** The choice under the pointer or the focus in the panel. */
  const considered = shallowRef<Offer>()

  const ready = computed(() => {
    const { game } = play
    return game ? game.mission.heroes.flatMap((_, hero) => (isReady(game, hero) ? hero : [])) : []
  })
  const offersOf = (hero: number) =>
    choicesOf(play.game!, hero).map((choice) => offerOf(play.game!, choice))
  /** Those with something worth doing. */
  const awaited = computed(() =>
    ready.value.filter((hero) => !passed.value.includes(hero) && offersOf(hero).some(isPromising)),
  )
  /** One who has more turns goes on with them. */
  const lastToAct = computed(() => {
    const action = play.timeline?.past.at(-1)!.action
    const name = action && 'hero' in action && action.hero
    const hero = name && action.do !== 'pass' && play.game!.mission.creatureNumbers.get(name)
    return ready.value.find((it) => it === hero)
  })
  const hero = computed(() => pickedHero.value ?? lastToAct.value ?? awaited.value.at(0))
  const all = computed(() => (hero.value === undefined ? [] : offersOf(hero.value)))
  const promising = computed(() => all.value.filter(isPromising).map(({ choice }) => choice))
  const hand = computed(() => (hero.value === undefined ? [] : handOf(play.game!, hero.value)))
  /** A power is never put in hand unasked, since a click on a friend would then spend it. */
  const held = computed(() => {
    if (pickedPlace.value !== undefined) return hand.value.at(pickedPlace.value)
    const attack = promising.value.find((it) => it.do === 'attack')
    return hand.value.find((it) => !attack || goesWith(attack, it))
  })
  const ranked = computed(() =>
    all.value.filter((it) => goesWith(it.choice, held.value!)).sort((a, b) => rank(b) - rank(a)),
  )
  const pointless = computed(() => ranked.value.filter((it) => !isPurposeful(it)))
  const showsPointless = ref(false)
  /** Those in the list, which alone have keys. */
  const offers = computed(() =>
    ranked.value.filter((it) => showsPointless.value || isPurposeful(it)),
  )

  function pick(next: number | undefined): void {
    pickedHero.value = next
    pickedPlace.value = considered.value = undefined
    showsPointless.value = false
  }

  function take(place: number): void {
    pickedPlace.value = place % hand.value.length
    considered.value = undefined
    showsPointless.value = false
  }

  const endPhase = () => play.act({ do: 'end-phase' })

  const choose = (choice: HeroChoice) => play.act(actionOf(play.game!, choice))

  function pass(): void {
    if (passed.value.includes(hero.value!)) pick(undefined)
    else play.act({ do: 'pass', hero: play.game!.mission.creatures[hero.value!].name })
  }

  function next(): void {
    const place = ready.value.indexOf(hero.value ?? -1)
    pick(ready.value[(place + 1) % ready.value.length])
  }

  watch(
    () => play.game,
    () => pick(undefined),
    { flush: 'sync' },
  )

  return {
    ready,
    awaited,
    passed,
    hero,
    hand,
    held,
    promising,
    take,
    offers,
    pointless,
    showsPointless,
    considered,
    pick,
    next,
    choose,
    pass,
    endPhase,
  }
})
