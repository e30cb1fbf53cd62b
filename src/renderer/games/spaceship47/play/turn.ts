import { actionOf } from '@shared/games/spaceship47/engine/actions'
import { choicesOf, isReady, type HeroChoice } from '@shared/games/spaceship47/engine/choices'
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

const weaponOf = ({ choice }: Offer) => (choice.do === 'attack' ? choice.weapon : undefined)

/** Whose turn it is, and what that Hero may do. */
export const useTurn = defineStore('turn', () => {
  const play = useGame()
  const pickedHero = ref<number>()
  const pickedWeapon = ref<number>()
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
  const hero = computed(() => pickedHero.value ?? awaited.value.at(0))
  const all = computed(() => (hero.value === undefined ? [] : offersOf(hero.value)))
  const weapon = computed(
    () =>
      pickedWeapon.value ??
      all.value
        .filter(isPromising)
        .map(weaponOf)
        .find((it) => it !== undefined) ??
      0,
  )
  /** With the weapon in hand: tasks first, then the most promising attacks. */
  const offers = computed(() => {
    const rank = (it: Offer) =>
      it.choice.do === 'task' ? 1000 : meritOf(it) + (isPurposeful(it) ? 500 : 0)
    return all.value
      .filter((it) => (weaponOf(it) ?? weapon.value) === weapon.value)
      .sort((a, b) => rank(b) - rank(a))
  })

  function pick(next: number | undefined): void {
    pickedHero.value = next
    pickedWeapon.value = considered.value = undefined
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
    weapon,
    pickedWeapon,
    offers,
    considered,
    pick,
    next,
    choose,
    pass,
    endPhase,
  }
})
