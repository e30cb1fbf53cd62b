import { DEFAULT_SEED, type AnyTimeline, type Recording } from '@shared/playtest/play-rules'
import type { Played } from '@shared/playtest/saved-game'
import type { Timeline } from '@shared/playtest/timeline'
import { playRulesOf } from '@shared/rulesets/play-rules'
import type { AnyAction, AnyLevel, RulesetId } from '@shared/rulesets/ruleset'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useDocument } from '../shell/document'
import { useNotices } from '../shell/notices'
import { useWindow } from '../shell/window'

export const SEEDS = { min: 0, max: 999_999 }

const freshSeed = () => 1 + Math.floor(Math.random() * 9999)

/** The game in progress, of any ruleset. It only ever reads the level. */
export const usePlay = defineStore('play', () => {
  const [doc, notices, view] = [useDocument(), useNotices(), useWindow()]
  const timeline = shallowRef<AnyTimeline>()
  /** What the timeline was started on. The open level may have been edited since. */
  const begun = shallowRef<{ level: AnyLevel; heroes?: string[] }>()
  const seed = ref(freshSeed())
  /** The Heroes left out, so that one added to the level joins in. */
  const benched = shallowRef<string[]>([])
  /** What a campaign's last level handed on. */
  const carried = shallowRef<unknown>()
  /** The note on the set-up, which has no action to hold it. */
  const openingNote = ref<string>()
  /** True while a ruleset shows something in the game's place, such as a position being set by hand. */
  const isSetAside = ref(false)
  /** A game that does not fit the level as it is. It is kept whole, in case the level changes back. */
  let shelved: readonly AnyAction[] | undefined

  const rules = computed(() => playRulesOf(doc.level))
  const heroes = computed(() => rules.value.heroes(doc.level))
  const party = computed(() => heroes.value.filter((name) => !benched.value.includes(name)))
  const obstacles = computed(() => rules.value.blockers(doc.level, party.value))
  const game = computed(() => timeline.value?.game)

  function setUp(): AnyTimeline {
    const chosen = heroes.value.length > 0 ? party.value : undefined
    begun.value = { level: doc.level, heroes: chosen }
    return rules.value.start(doc.level, {
      seed: seed.value,
      heroes: chosen,
      carried: carried.value,
    })
  }

  function start(): void {
    shelved = undefined
    if (obstacles.value.length === 0) timeline.value = setUp()
  }

  function leave(): void {
    timeline.value = openingNote.value = shelved = undefined
    seed.value = freshSeed()
  }

  /** Returns what to tell the player, if the game stops short. */
  function replay(actions: readonly AnyAction[], position = Infinity): string | undefined {
    const { timeline: replayed, stop } = obstacles.value.length > 0 ? {} : setUp().replay(actions)
    timeline.value = replayed?.at(position)
    shelved = !replayed || stop ? actions : undefined
    if (!replayed || !stop) return undefined
    const place = `${doc.ruleset.words.round} ${replayed.game.round}, before step ${stop.number} of ${actions.length}`
    return `On the ${doc.ruleset.words.level} as it is now, the game stops in ${place}. ${stop.reason}`
  }

  function tell(...remarks: (string | undefined)[]): void {
    if (remarks.some(Boolean)) notices.tell(remarks.filter(Boolean).join(' '))
  }

  /** Carries the game over to a level that has been edited since. */
  function catchUp(): void {
    const before = timeline.value
    if (before && begun.value!.level === doc.level) return
    if (shelved) tell(replay(shelved))
    else if (before) tell(replay(before.at(Infinity).actions, before.position))
  }

  /** Replays a game of the open level's ruleset on that level. `remarks` are told with any of its own. */
  function resume(recording: Recording, position?: number, remarks: string[] = []): void {
    leave()
    view.mode = 'play'
    const saved = rules.value.speltFor(doc.level, recording)
    seed.value = saved.seed ?? DEFAULT_SEED
    benched.value = heroes.value.filter((name) => saved.heroes && !saved.heroes.includes(name))
    carried.value = saved.carried
    openingNote.value = saved.note
    tell(...remarks, replay(saved.actions, position))
  }

  /** Moves to another line of play. There is a way back if asked for, or if notes are left behind. */
  function branch(next: AnyTimeline, offersWayBack = false): void {
    const [before, from] = [timeline.value!, begun.value]
    const leavesNotes = before.moments.slice(before.position + 1).some(({ action }) => action?.note)
    shelved = undefined
    timeline.value = next
    if (!offersWayBack && !leavesNotes) return
    notices.tell('The game now takes a different course.', {
      label: 'Go back to the old one',
      accept: () => timeline.value && begun.value === from && (timeline.value = before),
    })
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
    // A file that was changed outside the app may come back as a level of another ruleset.
    [() => doc.opened, () => doc.level.ruleset],
    () => {
      benched.value = []
      carried.value = undefined
      leave()
    },
    { flush: 'sync' },
  )

  return {
    timeline,
    played: computed(
      (): Played | undefined =>
        timeline.value && {
          ...begun.value!,
          timeline: timeline.value,
          seed: seed.value,
          carried: carried.value,
          note: openingNote.value,
        },
    ),
    ruleset: computed(() => begun.value?.level.ruleset),
    seed,
    benched,
    carried,
    heroes,
    party,
    obstacles,
    game,
    note,
    notes,
    openingNote,
    isSetAside,
    start,
    leave,
    resume,
    branch,
    goTo: (step: number) => void (timeline.value = timeline.value?.at(step)),
    undo: () => void (timeline.value = timeline.value?.undo()),
    redo: () => void (timeline.value = timeline.value?.redo()),
  }
})

/** The timeline as one ruleset's own code sees it: there is none while another's game is on. */
export function timelineOf<Game, Action, Happening>(ruleset: RulesetId) {
  const play = usePlay()
  return computed(() =>
    play.ruleset === ruleset
      ? (play.timeline as Timeline<Game, Action, Happening> | undefined)
      : undefined,
  )
}
