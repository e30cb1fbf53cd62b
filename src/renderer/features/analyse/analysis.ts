import { whenOpened } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import { formatCount } from '@shared/base/text'
import { findingsOf, gravestOf, type Job, type Result } from '@shared/simulation/analyst'
import { MOST_EXPERIMENTS, tellingWhatIfs, tryWhatIfs } from '@shared/simulation/experiments'
import type { Weighed } from '@shared/simulation/finder'
import { RUNGS } from '@shared/simulation/ladder'
import { partyFindings, playParties, sharesOf } from '@shared/simulation/parties'
import { canPractise } from '@shared/simulation/practice'
import { simulate } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { usePractice } from './practice'
import { useRules, useSettings } from './settings'
import { useTask, type TaskContext } from './task'
import { useTuning } from './tuning'

/** By the name of the bot. */
type Runs = Partial<Record<string, Result>>

/** With fewer games than this, findings would come and go as one reads. */
const ENOUGH_GAMES = 200
/** On a large level, a bot that has played enough stops after this, so that the rest get a turn. */
const MOST_MILLISECONDS = 20_000

/** The bots' results. They are dropped the moment that the rules or the party change. */
export const useAnalysis = defineStore('analysis', () => {
  const [settings, view, rules] = [useSettings(), useWindow(), useRules()]
  const [task, practice, tuning] = [useTask(), usePractice(), useTuning()]
  const tab = ref('Findings')
  const state = ref<'unasked' | 'running' | 'stopped' | 'done'>('unasked')
  /** Tune has the workers to itself. */
  const isPaused = computed(() => state.value === 'running' && !!tuning.progress)
  let work: (context: TaskContext) => Promise<void>
  const runs = shallowRef<Runs>({})
  const bestSoFar = shallowRef<Share>()
  const parties = shallowRef<Result[]>([])
  /** What the parties and the what-ifs show. */
  const found = shallowRef<Weighed[]>([])
  const pinned = shallowRef<Runs>()

  const shown = computed(() => runs.value[settings.bot] ?? runs.value.standard)
  const tally = computed(() => shown.value?.tally)
  const shownJob = computed(() => shown.value?.job ?? settings.job)
  /** With any changes for show that the level has had since. */
  const job = computed(() => ({ ...shownJob.value, level: settings.job.level }))

  const isEnough = (it?: Share) =>
    !!it && (it.games >= Math.min(ENOUGH_GAMES, settings.games) || state.value !== 'running')
  const ladder = computed(() =>
    Object.fromEntries(
      Object.entries(runs.value).flatMap(([bot, run]) =>
        isEnough(run?.tally) ? [[bot, run?.tally]] : [],
      ),
    ),
  )
  const findings = computed(() => {
    if (!isEnough(tally.value)) return []
    const others = Object.values(runs.value).flatMap((run) =>
      run && run !== shown.value && isEnough(run.tally) ? gravestOf(settings.analyst, run) : [],
    )
    return findingsOf(settings.analyst, job.value, tally.value!, ladder.value, [
      ...others,
      ...found.value,
    ])
  })

  async function play(job: Job, { pool, signal, onProgress }: TaskContext): Promise<void> {
    const [{ games }, until, enough] = [
      settings,
      Date.now() + MOST_MILLISECONDS,
      { aborted: false },
    ]
    await simulate(pool, job, games, {
      signal: enough,
      onProgress(tally) {
        if (signal.aborted || tally.games === 0) return
        enough.aborted = isEnough(tally) && Date.now() > until
        const isPinned = pinned.value === runs.value
        runs.value = { ...runs.value, [job.bot]: { job, tally } }
        if (isPinned) pinned.value = runs.value
        const doing = `${RUNGS[job.bot as keyof typeof RUNGS]}: game ${formatCount(tally.games)} of ${formatCount(games)}`
        onProgress(tally.games / games, doing)
      },
    })
  }

  async function tryParties(context: TaskContext): Promise<void> {
    const { pool, signal } = context
    parties.value = []
    for await (const party of playParties(settings.analyst, pool, runs.value.standard!, context)) {
      signal.throwIfAborted()
      parties.value = [...parties.value, party]
    }
    found.value = partyFindings(sharesOf(parties.value))
  }

  /** After a pause, the work takes up the stage that it was in. */
  function newWork(): typeof work {
    const { analyst } = settings
    const standard: Job = { ...settings.job, bot: 'standard' }
    let practised: Job = { ...standard, bot: 'practised' }
    async function learn({ pool, signal, onProgress }: TaskContext) {
      onProgress(0, 'Practising')
      practised = await practice.practise(pool, practised, {
        signal,
        onProgress(share, best) {
          if (best && !signal.aborted) bestSoFar.value = best.share
          onProgress(share, 'Practising')
        },
      })
    }
    const stages: (typeof work)[] = [
      (it) => play(standard, it),
      (it) => play({ ...standard, bot: 'random' }, it),
      tryParties,
      ...(canPractise(analyst) ? [learn, (it: TaskContext) => play(practised, it)] : []),
      async (it) => {
        const { tally } = runs.value.standard!
        // Only large changes are looked for, so together they need no more games than the run had.
        const games = Math.max(2 * ENOUGH_GAMES, Math.floor(tally.games / MOST_EXPERIMENTS))
        const whatIfs = await tryWhatIfs(analyst, it.pool, standard, tally, it, games)
        if (!it.signal.aborted) found.value = [...found.value, ...tellingWhatIfs(whatIfs)]
      },
    ]
    let at = 0
    return async (context) => {
      for (; at < stages.length; at++) {
        await stages[at]({
          ...context,
          onProgress: (share, doing) => context.onProgress((at + share) / stages.length, doing),
        })
        context.signal.throwIfAborted()
      }
      state.value = 'done'
    }
  }

  function forget(): void {
    task.stop()
    runs.value = {}
    bestSoFar.value = undefined
    parties.value = []
    found.value = []
    state.value = 'unasked'
  }

  function start(): void {
    forget()
    if (settings.obstacles.length > 0) return
    state.value = 'running'
    work = newWork()
    if (!isPaused.value) void task.start('Playing the first game', work)
  }

  function stop(): void {
    task.stop()
    if (state.value === 'running') state.value = 'stopped'
  }

  const question = [rules, () => settings.benched]
  watch(question, forget, { flush: 'sync' })
  watch(
    [...question, () => view.mode],
    () => view.mode === 'analyse' && state.value === 'unasked' && start(),
    { immediate: true },
  )
  watch(
    task.progress,
    (progress) => {
      if (!progress && state.value === 'running' && !isPaused.value) state.value = 'stopped'
    },
    { flush: 'sync' },
  )
  watch(isPaused, (is) => {
    if (is) task.stop()
    else if (state.value === 'running' && !task.progress.value) void task.start('Carrying on', work)
  })
  whenOpened(() => (pinned.value = undefined))
  watch(
    () => view.mode,
    (mode) => mode === 'start' && forget(),
  )

  return {
    tab,
    state,
    isPaused,
    progress: task.progress,
    runs,
    ladder,
    bestSoFar,
    parties,
    job,
    tally,
    findings,
    pinned,
    /** Until the next edit, the pin takes in the results that are still to come. */
    pin: () => void (pinned.value = runs.value),
    start,
    stop,
  }
})
