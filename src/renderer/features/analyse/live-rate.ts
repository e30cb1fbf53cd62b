import { useProblems } from '@renderer/features/edit/problems'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useWindow } from '@renderer/state/window'
import type { AnyLevel } from '@shared/level/ruleset'
import { withoutBackground } from '@shared/play/game-file'
import type { Job } from '@shared/simulation/analyst'
import { canPractise } from '@shared/simulation/practice'
import { playingOn, simulate } from '@shared/simulation/simulate'
import { rateOf, type Share } from '@shared/simulation/statistics'
import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { analysed } from './analysis-view'
import { usePractice } from './practice'
import { SEED, useRules } from './settings'
import { gameWorkers } from './task'
import { LEAST_GAMES_TO_SHOW } from './words'

const GAMES = 1000
/** Past this win rate, more practice has little left to find. */
const NEARLY_ALL = 0.9
const MILLISECONDS_OF_REST = 500
/** Practice keeps a core busy, and would be wasted in a run of edits. */
const MILLISECONDS_BEFORE_PRACTICE = 4000
const MOST_MILLISECONDS = 4000

interface Figures {
  rules: AnyLevel
  standard: Share
  practised?: Share
  isSolved?: boolean
  isFinished: boolean
}

/** Quick win rates for the status line, with every Hero: a first try, then after practice. */
export const useLiveRate = defineStore('live-rate', () => {
  const [doc, notices, problems, view] = [useDocument(), useNotices(), useProblems(), useWindow()]
  const rules = useRules()
  const workers = gameWorkers()
  const practice = usePractice()
  const measured = shallowRef<Figures>()
  const figures = computed(() =>
    measured.value?.rules === rules.value ? measured.value : undefined,
  )
  const isPlayable = computed(
    () =>
      problems.isOfThisLevel &&
      !analysed().analyst.aimless?.(doc.level) &&
      !problems.list.some(({ blocksPlay }) => blocksPlay),
  )

  async function play(job: Job, outdated: AbortSignal): Promise<Share> {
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
    outdated.throwIfAborted()
    return sofar
  }

  async function measure(rules: AnyLevel, signal: AbortSignal): Promise<void> {
    const { analyst } = analysed()
    const level = withoutBackground(rules)
    const first: Job = { level, heroes: analyst.heroes(level), bot: 'standard', seed: SEED }
    const standard = await play(first, signal)
    // On a level so slow to play, even brief practice would take a minute.
    const isFinished = !canPractise(analyst) || standard.games < GAMES / 5
    measured.value = { rules, standard, isFinished }
    if (isFinished) return
    await promiseTimeout(MILLISECONDS_BEFORE_PRACTICE)
    signal.throwIfAborted()
    const pool = playingOn(workers, signal)
    for (const isBrief of [true, false]) {
      const job = await practice.practise(pool, { ...first, bot: 'practised' }, { isBrief, signal })
      signal.throwIfAborted()
      const share = await play(job, signal)
      const isSolved = job.knowledge?.isSolved
      const isFinished = !isBrief || !!isSolved || rateOf(share) >= NEARLY_ALL
      const practised = share.games >= LEAST_GAMES_TO_SHOW ? share : undefined
      measured.value = { rules, standard, practised, isSolved, isFinished }
      if (isFinished) return
    }
  }

  // Even copying a large level to the worker would show as a stutter in a drag.
  const isDue = () =>
    view.mode === 'edit' &&
    !figures.value?.isFinished &&
    !usePending().dragging &&
    problems.isCurrent &&
    isPlayable.value

  watch(
    () => isDue() && rules.value,
    (about, _, onCleanup) => {
      if (!about) return
      const outdated = new AbortController()
      const report = (error: unknown) => outdated.signal.aborted || notices.report(error)
      const timer = setTimeout(
        () => void measure(about, outdated.signal).catch(report),
        MILLISECONDS_OF_REST,
      )
      onCleanup(() => {
        clearTimeout(timer)
        outdated.abort()
      })
    },
    { immediate: true },
  )

  return { figures, isPlayable }
})
