import { useDocument, whenOpened } from '@renderer/state/document'
import { toggled } from '@shared/format/edits'
import type { AnyLevel } from '@shared/level/ruleset'
import { canPractise, PRACTISED } from '@shared/simulation/practice'
import { tune, type Proposal, type Tuning } from '@shared/simulation/tune'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { usePractice } from './practice'
import { useSettings } from './settings'
import { useTask } from './task'

/** The search for small changes that bring the win rate to a target. */
export const useTuning = defineStore('tuning', () => {
  const [doc, settings, practice, task] = [useDocument(), useSettings(), usePractice(), useTask()]
  /** In percent. */
  const target = ref(70)
  const chosenBot = ref(PRACTISED)
  const bot = computed(() => (canPractise(settings.analyst) ? chosenBot.value : 'standard'))
  const forAllSizes = ref(false)
  /** The subjects, and the whole kinds, of the adjustments to leave out. */
  const locks = shallowRef<string[]>([])

  const found = shallowRef<{ level: AnyLevel; asked: string; outcome: Tuning; isOver: boolean }>()
  const asked = computed(() =>
    JSON.stringify([settings.party, bot.value, target.value, forAllSizes.value, locks.value]),
  )
  /** A proposal is a whole level, so after any edit at all it would take that edit back. */
  const current = computed(() =>
    found.value?.level === doc.level && found.value.asked === asked.value ? found.value : undefined,
  )

  function start(): void {
    const job = { ...settings.job, bot: bot.value }
    found.value = undefined
    void task.start('Setting up', async ({ pool, signal, onProgress }) => {
      function show(outcome: Tuning, isOver = false): void {
        if (!signal.aborted) found.value = { level: doc.level, asked: asked.value, outcome, isOver }
      }
      const outcome = await tune(settings.analyst, pool, job, target.value / 100, {
        forAllSizes: forAllSizes.value,
        isLocked: ({ subject, kind }) =>
          locks.value.includes(subject) || locks.value.includes(kind),
        practise: practice.practise,
        signal,
        onProgress,
        onFound: show,
      })
      show(outcome, true)
    })
  }

  /** A search that is on show is made again. */
  function toggleLock(lock: string): void {
    const wasAsked = !!(task.progress.value ?? current.value)
    locks.value = toggled(locks.value, lock)
    if (wasAsked) start()
  }

  function apply({ level, changes }: Proposal): void {
    doc.edit('Tune', ({ map: { background } }) =>
      background ? { ...level, map: { ...level.map, background } } : level,
    )
    const text = changes.map((change) => change.replace(/\.?$/, '.')).join(' ')
    doc.offerUndo(`Applied: ${text}`)
  }

  watch([() => doc.level, asked], task.stop, { flush: 'sync' })
  whenOpened(() => (locks.value = []))

  return {
    target,
    chosenBot,
    forAllSizes,
    locks,
    outcome: computed(() => current.value?.outcome),
    /** Not if it was stopped. */
    isOver: computed(() => current.value?.isOver ?? false),
    progress: task.progress,
    start,
    stop: task.stop,
    toggleLock,
    apply,
  }
})
