import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { encoded } from '@shared/base/text'
import { unlessEmpty } from '@shared/format/edits'
import type { ChosenFile } from '@shared/host/files'
import { gameFile, noteAt } from '@shared/play/game-file'
import {
  departs,
  gameOn,
  notesOf,
  onLevel,
  playedOn,
  replayed,
  shownAt,
  withNote,
  type GameInProgress,
} from '@shared/play/game-in-progress'
import type { AnyGame, AnyTimeline, Recording } from '@shared/play/play-rules'
import type { Timeline } from '@shared/play/timeline'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { useSetUp } from './set-up'

/**
 * The one owner of the game in progress, of any ruleset. Whatever would replace it asks first:
 * here, or through `dependentWork` if the level is to go too.
 */
export const usePlay = defineStore('play', () => {
  const [doc, notices, setUp, view] = [useDocument(), useNotices(), useSetUp(), useWindow()]
  const [rulesets, pending, host] = [useRulesets(), usePending(), useHost()]
  const current = shallowRef<GameInProgress>()
  /** Goes up with each move and note. */
  const changes = ref(0)
  const savedChanges = ref(0)
  /** A playtester's games are for sending back, so a finished one is worth saving too. */
  const isPlaytest = ref(false)
  /** True while a ruleset shows something in the game's place, such as a position being set by hand. */
  const isSetAside = ref(false)
  /** For a win that a move has just made, and not one that was opened or wound on to. */
  const won = createEventHook<AnyGame>()
  /** For a new game, and not one that was opened. */
  const started = createEventHook()
  const lastFile = shallowRef<ChosenFile>()
  let isAsking = false

  const timeline = computed(() => current.value?.timeline)
  const saved = computed(() => current.value?.saved)
  const game = computed(() => timeline.value?.game)
  const notes = computed(() => (current.value ? notesOf(current.value) : []))

  const isUnsaved = computed(() => {
    if (!current.value || changes.value === savedChanges.value) return false
    const isOver = !current.value.stop && game.value!.outcome !== 'playing' && !isPlaytest.value
    return notes.value.length > 0 || (current.value.saved.actions.length > 0 && !isOver)
  })

  function change(next: GameInProgress): void {
    changes.value++
    current.value = next
  }

  /** Only once the player has been asked. */
  function load(next?: GameInProgress): void {
    savedChanges.value = ++changes.value
    current.value = next
  }

  async function save(): Promise<boolean> {
    pending.settle()
    const [text, written] = [gameFile(rulesets, saved.value!), changes.value]
    const title = doc.level.title.trim() || `Untitled ${doc.ruleset.words.level}`
    const file = await host.saveAs('game', title, encoded(text))
    if (!file) return false
    lastFile.value = file
    savedChanges.value = Math.max(savedChanges.value, written)
    notices.tell(
      isPlaytest.value
        ? `Saved ${file.name} with your downloads. Send that file to the designer.`
        : `Saved the game as ${file.name}.`,
    )
    return true
  }

  async function offerToSave(message: string, detail: string): Promise<boolean> {
    pending.settle()
    if (!isUnsaved.value) return true
    if (isAsking) return false
    isAsking = true
    try {
      const answer = await host.ask({ message, detail, buttons: ['Save', 'Don’t Save', 'Cancel'] })
      return answer === 1 || (answer === 0 && (await save()))
    } finally {
      isAsking = false
    }
  }

  /** Offers to save first. False if the player would rather stay. */
  function mayDrop(): Promise<boolean> {
    const what = notes.value.length > 0 ? 'this game and its notes' : 'this game'
    return offerToSave(
      `Save ${what}${isPlaytest.value ? ' to send back' : ''}?`,
      `If you do not, ${notes.value.length > 0 ? 'they' : 'it'} will be lost.`,
    )
  }

  async function start(): Promise<void> {
    if (setUp.obstacles.length > 0 || !(await mayDrop())) return
    load(gameOn(rulesets, doc.level, setUp.newGame()))
    void started.trigger()
  }

  /** Goes back to the set-up. */
  async function leave(): Promise<void> {
    if (!(await mayDrop())) return
    load()
    setUp.again()
  }

  /** Replays a game on the open level. False if the player would rather keep the present one. */
  async function resume(
    next: Parameters<typeof gameOn>[2],
    { isUnsaved = false, renamed }: { isUnsaved?: boolean; renamed?: Recording } = {},
  ) {
    const { opened } = doc
    if (!(await mayDrop()) || doc.opened !== opened) return false
    load(gameOn(rulesets, doc.level, next, renamed))
    if (isUnsaved) changes.value++
    view.mode = 'play'
    return true
  }

  /** Plays on along that line. There is a way back if asked for, or if much is left behind. */
  function branch(next: AnyTimeline, offersWayBack = false): void {
    // A note that is being typed belongs to the step that is being left.
    pending.typing?.()
    const before = current.value!
    if (!before.stop || !isUnsaved.value || !departs(before, next))
      return move(before, next, offersWayBack)
    void offerToSave(
      'Save the whole game before you play on?',
      'This move replaces the steps that no longer fit. Their notes are kept.',
    ).then((isAgreed) => isAgreed && current.value === before && move(before, next, true))
  }

  function move(before: GameInProgress, next: AnyTimeline, offersWayBack: boolean): void {
    const after = playedOn(before, next)
    const leavesNotes = after.saved.abandonedNotes?.length !== before.saved.abandonedNotes?.length
    const isNew = departs(before, next)
    if (isNew) changes.value++
    current.value = after
    if (next.game.outcome === 'won') void won.trigger(next.game)
    const leavesSteps = isNew && before.timeline!.redo().canRedo
    if (!offersWayBack && !leavesNotes && !leavesSteps) return
    const kept = leavesNotes ? ' The old one’s notes are kept, under Notes.' : ''
    offerWayBack(`The game now takes a different course.${kept}`, 'Go back to the old one', before)
  }

  /** The offer goes with the next change, which going back would lose. */
  function offerWayBack(text: string, label: string, before: GameInProgress): void {
    notices.tell(text, { label, accept: () => change(before) })
    const notice = notices.passing
    watch(changes, () => notices.dismiss(notice), { once: true, flush: 'sync' })
  }

  /** `index` is its place among the abandoned ones. */
  function deleteNote(index: number): void {
    const before = current.value!
    const abandonedNotes = unlessEmpty(before.saved.abandonedNotes!.toSpliced(index, 1))
    change({ ...before, saved: { ...before.saved, abandonedNotes } })
    offerWayBack('Deleted the note.', 'Undo', before)
  }

  function wind(to: (timeline: AnyTimeline) => AnyTimeline): void {
    pending.typing?.()
    if (timeline.value) current.value = shownAt(current.value!, to(timeline.value))
  }

  // The game follows each edit's renames, but is replayed only when it is next seen.
  watch(
    [() => doc.level, () => view.mode],
    ([level, mode]) => {
      if (!current.value) return
      const next = onLevel(current.value, level)
      current.value = mode === 'play' ? replayed(next) : next
    },
    { flush: 'sync' },
  )
  const work = { isUnsaved: () => isUnsaved.value, mayDrop, drop: () => load() }
  pending.dependentWork.add(work)
  onScopeDispose(() => pending.dependentWork.delete(work))

  return {
    timeline,
    saved,
    /** The game in the open level's names, while `saved` is in those of an earlier version. */
    renamed: computed(() => {
      const { saved, level, recording } = current.value ?? {}
      return saved?.level === level ? undefined : recording
    }),
    lastFile,
    game,
    stop: computed(() => current.value?.stop),
    note: computed({
      get: () => timeline.value && noteAt(saved.value!, timeline.value.position),
      set: (text) => change(withNote(current.value!, text)),
    }),
    notes,
    isUnsaved,
    isPlaytest,
    isSetAside,
    onStart: started.on,
    onWin: won.on,
    save,
    mayDrop,
    start,
    leave,
    resume,
    branch,
    /** The same moments, with other ones marked as following by themselves. */
    regroup: (same: AnyTimeline) => void (current.value = { ...current.value!, timeline: same }),
    deleteNote,
    goTo: (step: number) => wind((it) => it.at(step)),
    canUndo: computed(() => !!timeline.value?.canUndo),
    canRedo: computed(() => !!timeline.value?.canRedo),
    undo: () => wind((it) => it.undo()),
    redo: () => wind((it) => it.redo()),
  }
})

/** The timeline as one ruleset's own code sees it: there is none while another's game is on. */
export function timelineOf<Game, Action, GameEvent>(ruleset: string) {
  const play = usePlay()
  return computed(() =>
    play.saved?.ruleset === ruleset
      ? (play.timeline as Timeline<Game, Action, GameEvent> | undefined)
      : undefined,
  )
}
