import { timelineOf, usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import { usePreference } from '@renderer/state/preferences'
import { startGame } from '@shared/games/smuggler/engine/character'
import type { GameEvent } from '@shared/games/smuggler/engine/context'
import { namesakeOf, phaseOf, type Game } from '@shared/games/smuggler/engine/game'
import { compile } from '@shared/games/smuggler/engine/play'
import { carriedSchema, type Action } from '@shared/games/smuggler/model/game-schema'
import { RULESET } from '@shared/games/smuggler/model/schema'
import { IMPROVEMENTS, type Improvement } from '@shared/games/smuggler/model/terms'
import { Refusal } from '@shared/play/rules'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useSmuggler } from '../document'
import { asked, ASKINGS, folded, isUnasked, type Asking } from './luck'
import { groupsOf, optionsOf, type Option } from './options'

/** The game of Smuggler in progress, and what may be done next. */
export const useGame = defineStore('smuggler-game', () => {
  const [doc, play, setUp] = [useSmuggler(), usePlay(), useSetUp()]
  const timeline = timelineOf<Game, Action, GameEvent>(RULESET)
  const game = computed(() => timeline.value?.game)
  /** Before a game, how an on-going captain will begin it. */
  const opening = computed(() => {
    const carried = carriedSchema.safeParse(setUp.carried).data
    if (!carried || setUp.obstacles.length > 0) return undefined
    return startGame(compile(doc.level, carried), 0)
  })
  const asking = usePreference('ask-about-luck', Object.keys(ASKINGS) as Asking[])
  /** For a new captain. */
  const name = ref('')
  const [apart, extra] = [shallowRef<number[]>([]), ref(0)]
  /** The option under the pointer or the focus in the panel. */
  const considered = shallowRef<Option>()
  /** In the map's place, where the window has no room for both. */
  const isShipShown = ref(false)

  const options = computed(() =>
    game.value ? optionsOf(game.value, { apart: apart.value, extra: extra.value }) : [],
  )
  const groups = computed(() => (game.value ? groupsOf(game.value, options.value) : []))

  /** @throws Refusal */
  function act(action: Action, when = asking.value): void {
    const typed = name.value.trim()
    const namesake = action.do === 'start' && namesakeOf(game.value!, typed)
    if (namesake) throw new Refusal(`${namesake} is one of the crew. Choose another name.`)
    const named = action.do === 'start' && typed ? { ...action, name: typed } : action
    play.branch(asked(timeline.value!, when).play(named))
  }

  function take({ after, action }: Option): void {
    if (after) act(after)
    act(action)
  }

  /** The levels bought since the sheet was last opened, which can still be given back. */
  const bought = computed(() => {
    const actions = timeline.value?.actions ?? []
    return actions.slice(actions.findLastIndex((it) => it.do !== 'improve') + 1)
  })
  const lastBought = (what: Improvement) =>
    bought.value.findLastIndex((it) => it.do === 'improve' && it.what === what)

  function refund(what: Improvement): void {
    const opened = timeline.value!.at(timeline.value!.position - bought.value.length)
    play.branch(opened.replay(bought.value.toSpliced(lastBought(what), 1)).timeline)
  }

  watch(
    game,
    () => {
      considered.value = undefined
      apart.value = []
      extra.value = 0
    },
    { flush: 'sync' },
  )
  // A question that is no longer wanted is not left standing.
  watch(asking, (when) => {
    const isWaiting = game.value && !timeline.value!.canRedo && !play.stop
    if (isWaiting && isUnasked(game.value, when)) act({ do: 'keep' })
  })
  // A battle is fought on the ship, and its end or a new game leads back to the map.
  watch(
    [() => !!game.value?.battle, () => timeline.value?.moments[0].game],
    ([isBattle]) => (isShipShown.value = isBattle),
  )
  watch(
    () => timeline.value?.moments[0].game,
    (first) => first && play.regroup(folded(timeline.value!, asking.value)),
    { flush: 'sync' },
  )

  return {
    timeline,
    game,
    opening,
    options,
    groups,
    /** Those that have a number key. */
    numbered: computed(() => groups.value.flatMap((it) => (it.isShut ? [] : it.options))),
    asking,
    name,
    apart,
    extra,
    considered,
    isShipShown,
    act,
    take,
    canRefund: (what: Improvement) => lastBought(what) >= 0,
    refund,
  }
})

/** The character sheet stays after the last point is spent, so that it can be taken back. */
export const useSheet = defineStore('smuggler-sheet', () => {
  const play = useGame()
  const closedIn = shallowRef<Game>()
  const isSpending = computed(() => !!play.game && phaseOf(play.game) === 'spend')
  const isFilled = computed(
    () => !isSpending.value && closedIn.value !== play.game && IMPROVEMENTS.some(play.canRefund),
  )
  return {
    isFilled,
    isShown: computed(() => isSpending.value || isFilled.value),
    close: () => (closedIn.value = play.game),
  }
})
