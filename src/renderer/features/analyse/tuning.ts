import { useDocument } from '@renderer/state/document'
import type { AnyLevel } from '@shared/level/ruleset'
import { tune, type Proposal, type Tuning } from '@shared/simulation/tune'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { analysed } from './analysis-view'
import { useSettings } from './settings'
import { useTask } from './task'

/** The search for small changes that bring the win rate to a target. */
export const useTuning = defineStore('tuning', () => {
  const [doc, settings, task] = [useDocument(), useSettings(), useTask()]
  /** In percent. */
  const target = ref(70)
  const found = shallowRef<{ level: AnyLevel; asked: string; outcome: Tuning }>()
  const asked = computed(() => JSON.stringify([settings.party, settings.bot, target.value]))
  /** A proposal is a whole level, so after any edit at all it would take that edit back. */
  const outcome = computed(() =>
    found.value?.level === doc.level && found.value.asked === asked.value
      ? found.value.outcome
      : undefined,
  )

  function start(): void {
    const { job } = settings
    found.value = undefined
    void task.start('Setting up', async ({ pool, signal, onProgress }) => {
      const outcome = await tune(analysed().analyst, pool, job, target.value / 100, {
        signal,
        onProgress,
      })
      if (!signal.aborted) found.value = { level: doc.level, asked: asked.value, outcome }
    })
  }

  function apply({ level, changes }: Proposal): void {
    doc.edit('Tune', ({ map: { background } }) =>
      background ? { ...level, map: { ...level.map, background } } : level,
    )
    const text = changes.map((change) => change.replace(/\.?$/, '.')).join(' ')
    doc.offerUndo(`Applied: ${text}`)
  }

  watch([() => doc.level, asked], task.stop, { flush: 'sync' })

  return { target, outcome, progress: task.progress, start, stop: task.stop, apply }
})
