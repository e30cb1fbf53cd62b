import { actionOf } from '@shared/games/spaceship47/engine/actions'
import { choicesOf, isReady, type HeroChoice } from '@shared/games/spaceship47/engine/choices'
import {
  isPromising,
  isPurposeful,
  meritOf,
  prospectOf,
  type Prospect,
} from '@shared/games/spaceship47/play/prospects'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useGame } from './game'

const weaponOf = ({ choice }: Prospect) => (choice.do === 'attack' ? choice.weapon : undefined)

/** Whose turn it is, and what that Hero may do. */
export const useTurn = defineStore('turn', () => {
  const play = useGame()
  const pickedHero = ref<number>()
  const pickedWeapon = ref<number>()
  /** Those who let this phase go by. They may still change their minds. */
  const passed = computed(() => play.game?.passed ?? [])
  /** The choice under the pointer or the focus in the panel. */
  const considered = shallowRef<Prospect>()

  const ready = computed(() => {
    const { game } = play
    return game ? game.mission.heroes.flatMap((_, hero) => (isReady(game, hero) ? hero : [])) : []
  })
  const prospectsOf = (hero: number) =>
    choicesOf(play.game!, hero).map((choice) => prospectOf(play.game!, choice))
  /** Those with something worth doing. */
  const awaited = computed(() =>
    ready.value.filter(
      (hero) => !passed.value.includes(hero) && prospectsOf(hero).some(isPromising),
    ),
  )
  const hero = computed(() => pickedHero.value ?? awaited.value.at(0))
  const all = computed(() => (hero.value === undefined ? [] : prospectsOf(hero.value)))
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
  const prospects = computed(() => {
    const rank = (it: Prospect) =>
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
    prospects,
    considered,
    pick,
    next,
    choose,
    pass,
    endPhase,
  }
})
