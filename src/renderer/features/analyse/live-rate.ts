import { useProblems } from '@renderer/features/edit/problems'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useWindow } from '@renderer/state/window'
import type { AnyLevel } from '@shared/level/ruleset'
import type { Job } from '@shared/simulation/analyst'
import { playingOn, simulate } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { analysed } from './analysis-view'
import { SEED, useRules } from './settings'
import { gameWorkers } from './task'

const GAMES = 1000
const MILLISECONDS_OF_REST = 500
const MOST_MILLISECONDS = 4000

/** A quick win rate for the status line: the standard bot, with every Hero. */
export const useLiveRate = defineStore('live-rate', () => {
  const [doc, notices, problems, view] = [useDocument(), useNotices(), useProblems(), useWindow()]
  const rules = useRules()
  const workers = gameWorkers()
  const measured = shallowRef<{ rules: AnyLevel; share: Share }>()
  const share = computed(() =>
    measured.value?.rules === rules.value ? measured.value.share : undefined,
  )
  const isPlayable = computed(
    () =>
      problems.isOfThisLevel &&
      !analysed().analyst.aimless?.(doc.level) &&
      !problems.list.some(({ blocksPlay }) => blocksPlay),
  )

  async function measure(about: AnyLevel, outdated: AbortSignal): Promise<void> {
    const job: Job = { level: about, bot: 'standard', seed: SEED }
    const run = new AbortController()
    const timer = setTimeout(() => run.abort(), MOST_MILLISECONDS)
    outdated.addEventListener('abort', () => run.abort())
    let sofar: Share = { won: 0, games: 0 }
    try {
      await simulate(playingOn(workers, run.signal), job, GAMES, {
        onProgress: ({ won, games }) => (sofar = { won, games }),
      })
    } catch (error) {
      if (!run.signal.aborted) notices.report(error)
    }
    clearTimeout(timer)
    if (!outdated.aborted) measured.value = { rules: about, share: sofar }
  }

  // Even copying a large level to the worker would show as a stutter in a drag.
  const isDue = () =>
    view.mode === 'edit' &&
    !share.value &&
    !usePending().dragging &&
    problems.isCurrent &&
    isPlayable.value

  watch(
    () => isDue() && rules.value,
    (about, _, onCleanup) => {
      if (!about) return
      const outdated = new AbortController()
      const timer = setTimeout(() => void measure(about, outdated.signal), MILLISECONDS_OF_REST)
      onCleanup(() => {
        clearTimeout(timer)
        outdated.abort()
      })
    },
    { immediate: true },
  )

  return { share, isPlayable }
})
