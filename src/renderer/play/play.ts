import { blockers } from '@shared/rulesets/spaceship47/checks/problems'
import { compileMission } from '@shared/rulesets/spaceship47/engine/mission'
import { startTimeline, type GameTimeline } from '@shared/rulesets/spaceship47/engine/play'
import { speltFor } from '@shared/rulesets/spaceship47/game-references'
import { DEFAULT_SEED, type Action, type SavedGame } from '@shared/rulesets/spaceship47/game-schema'
import { nextSlot, withResult, type RollSlot } from '@shared/rulesets/spaceship47/rolls'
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
  /** The note on the set-up, which has no action to hold it. */
  const openingNote = ref<string>()
  const usesRealDice = ref(false)
  /** With real dice: the game so far as it is settled, and the roll that it waits for. */
  const awaitedRoll = shallowRef<{ timeline: GameTimeline; slot: RollSlot }>()
  /** A game that does not fit the level as it is. It is kept whole, in case the level changes back. */
  let shelved: readonly Action[] | undefined

  const party = computed(() =>
    doc.level.heroes.map(({ name }) => name).filter((name) => !benched.value.includes(name)),
  )
  const obstacles = computed(() => blockers(doc.level, party.value))
  const game = computed(() => timeline.value?.game)

  const setUp = () => startTimeline(compileMission(doc.level, party.value), seed.value)

  function start(): void {
    shelved = undefined
    if (obstacles.value.length === 0) timeline.value = setUp()
  }

  function leave(): void {
    timeline.value = awaitedRoll.value = openingNote.value = shelved = undefined
    seed.value = freshSeed()
  }

  function replay(actions: readonly Action[], position = Infinity): void {
    const { timeline: replayed, stop } = obstacles.value.length > 0 ? {} : setUp().replay(actions)
    timeline.value = replayed?.at(position)
    shelved = !replayed || stop ? actions : undefined
    if (!replayed || !stop) return
    const place = `round ${replayed.game.round}, before step ${stop.number} of ${actions.length}`
    notices.tell(`On the level as it is now, the game stops in ${place}. ${stop.reason}`)
  }

  /** Carries the game over to a level that has been edited since. */
  function catchUp(): void {
    const before = timeline.value
    if (before?.game.mission.level === doc.level) return
    if (shelved) replay(shelved)
    else if (before) replay(before.at(Infinity).actions, before.position)
  }

  /** Replays a saved game on the open level. */
  function resume(
    saved: Pick<SavedGame, 'seed' | 'heroes' | 'note' | 'actions'>,
    position?: number,
  ): void {
    leave()
    view.mode = 'play'
    saved = speltFor(doc.level, saved)
    seed.value = saved.seed ?? DEFAULT_SEED
    benched.value = doc.level.heroes
      .map(({ name }) => name)
      .filter((name) => saved.heroes && !saved.heroes.includes(name))
    openingNote.value = saved.note
    replay(saved.actions, position)
  }

  /** Moves to another line of play, with a way back if that leaves steps behind. */
  function branch(next: GameTimeline, offersWayBack: boolean): void {
    const before = timeline.value!
    shelved = undefined
    timeline.value = next
    if (!offersWayBack) return
    const accept = () => before.game.mission === game.value?.mission && (timeline.value = before)
    notices.tell('The game now takes a different course.', {
      label: 'Go back to the old one',
      accept,
    })
  }

  function settleRolls(next: GameTimeline, step: number, index: number): void {
    const slot = usesRealDice.value ? nextSlot(next, step, index) : undefined
    awaitedRoll.value = slot && { timeline: next, slot }
    const { moments, position } = timeline.value!
    if (!slot)
      branch(
        next,
        moments.slice(position + 1).some(({ action }) => action?.note),
      )
  }

  /** @throws Refusal */
  const act = (action: Action) =>
    settleRolls(timeline.value!.play(action), timeline.value!.position + 1, 0)

  /** Without an entry, the seed's own roll stands. */
  function enterRoll(entry?: string): void {
    const { timeline: sofar, slot } = awaitedRoll.value!
    settleRolls(
      entry === undefined ? sofar : withResult(sofar, slot, entry),
      slot.step,
      slot.index + 1,
    )
  }

  const note = computed({
    get: () =>
      timeline.value?.position ? timeline.value.past.at(-1)!.action!.note : openingNote.value,
    set(text) {
      const { action } = timeline.value!.past.at(-1)!
      if (action) timeline.value = timeline.value!.annotated({ ...action, note: text })
      else openingNote.value = text
    },
  })

  /** Those of the whole game, also of the steps that have been wound back. */
  const notes = computed(() =>
    (timeline.value?.moments ?? []).flatMap(({ action }, step, moments) => {
      const text = action ? action.note : openingNote.value
      return text ? { step, round: moments[Math.max(0, step - 1)].game.round, text } : []
    }),
  )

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
    note,
    notes,
    openingNote,
    usesRealDice,
    awaitedRoll,
    start,
    leave,
    resume,
    act,
    enterRoll,
    forceRoll: (slot: RollSlot, entry: string) =>
      branch(withResult(timeline.value!, slot, entry), true),
    goTo: (step: number) => void (timeline.value = timeline.value?.at(step)),
    undo: () => void (timeline.value = timeline.value?.undo()),
    redo: () => void (timeline.value = timeline.value?.redo()),
  }
})
