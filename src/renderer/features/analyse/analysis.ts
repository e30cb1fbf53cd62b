import { whenOpened } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import { formatCount } from '@shared/base/text'
import { findingsOf, type Job } from '@shared/simulation/analyst'
import { experiments } from '@shared/simulation/experiments'
import type { Finding } from '@shared/simulation/finder'
import { simulate } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import type { AnyTally } from '@shared/simulation/tally'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { analysed } from './analysis-view'
import { useRules, useSettings } from './settings'
import { useTask, type TaskContext } from './task'
import { jobText } from './words'

interface Result {
  job: Job
  tally: AnyTally
}

export const EXPERT_GAMES = 50
/** Enough to tell other parties and bots apart, to about three points. */
const SIDE_GAMES = 1000
/** Where the progress bar stands after the main games, and after the other parties and bots. */
const STAGES = { main: 0.5, sides: 0.7 }

const keyOf = ({ bot, heroes }: Job) => `${bot} ${heroes!.length}`

/** The bots' results. They are dropped the moment that the rules or the settings change. */
export const useAnalysis = defineStore('analysis', () => {
  const [settings, view, rules] = [useSettings(), useWindow(), useRules()]
  const [task, expertTask] = [useTask(), useTask()]
  const tab = ref('findings')
  const state = ref<'unasked' | 'running' | 'stopped' | 'done'>('unasked')
  const results = shallowRef<ReadonlyMap<string, Result>>(new Map())
  /** Findings wait for the main games, so that they do not come and go as one reads. */
  const isSettled = ref(false)
  const tested = shallowRef<Finding[]>([])
  const pinned = shallowRef<Result>()

  const tallyOf = (job: Job): AnyTally | undefined => results.value.get(keyOf(job))?.tally
  const tally = computed(() => (results.value.size > 0 ? tallyOf(settings.job) : undefined))
  const findings = computed(() =>
    tally.value && isSettled.value
      ? [...findingsOf(analysed().analyst, settings.job, tally.value), ...tested.value]
      : [],
  )
  const partyJobs = computed(() =>
    settings.party
      .map((_, last) => ({ ...settings.job, heroes: settings.party.slice(0, last + 1) }))
      .filter(({ level, heroes }) => settings.analyst.blockers(level, heroes).length === 0),
  )
  const botJobs = computed(() =>
    Object.keys(settings.analyst.bots).map((bot) => ({ ...settings.job, bot })),
  )

  /** Plays games, and shows them as they come. */
  function play(job: Job, games: number, context: TaskContext, onShare: (share: Share) => void) {
    const { pool, signal } = context
    return simulate(pool, job, games, {
      signal,
      onProgress(tally) {
        if (signal.aborted) return
        results.value = new Map(results.value).set(keyOf(job), { job, tally })
        onShare(tally)
      },
    })
  }

  async function analyse(context: TaskContext): Promise<void> {
    const { pool, signal, onProgress } = context
    const { job, games } = settings
    const sides = [...partyJobs.value, ...botJobs.value].filter(
      (it) => it.bot !== 'expert' && keyOf(it) !== keyOf(job),
    )
    const main = await play(job, games, context, (sofar) =>
      onProgress(
        (STAGES.main * sofar.games) / games,
        `Playing game ${formatCount(sofar.games)} of ${formatCount(games)}`,
      ),
    )
    signal.throwIfAborted()
    isSettled.value = true
    for (const [index, side] of sides.entries()) {
      await play(side, SIDE_GAMES, context, (sofar) => {
        const share = (index + sofar.games / SIDE_GAMES) / sides.length
        onProgress(
          STAGES.main + (STAGES.sides - STAGES.main) * share,
          `Trying the ${jobText(side)}`,
        )
      })
    }
    const found = await experiments(analysed().analyst, pool, job, main, {
      signal,
      onProgress: (share, doing) => onProgress(STAGES.sides + (1 - STAGES.sides) * share, doing),
    })
    signal.throwIfAborted()
    tested.value = found
    state.value = 'done'
  }

  function stop(): void {
    task.stop()
    expertTask.stop()
  }

  function forget(): void {
    stop()
    results.value = new Map()
    tested.value = []
    isSettled.value = false
    state.value = 'unasked'
  }

  function start(): void {
    forget()
    if (settings.obstacles.length > 0) return
    state.value = 'running'
    void task.start('Playing the first game', analyse)
  }

  function askExpert(): void {
    const job: Job = { ...settings.job, bot: 'expert' }
    const doing = (games: number) => `The expert has played ${games} of ${EXPERT_GAMES}`
    void expertTask.start(doing(0), async (context) => {
      await play(job, EXPERT_GAMES, context, ({ games }) =>
        context.onProgress(games / EXPERT_GAMES, doing(games)),
      )
    })
  }

  const question = [rules, () => settings.bot, () => settings.games, () => settings.benched]
  watch(question, forget, { flush: 'sync' })
  watch(
    [...question, () => view.mode],
    () => view.mode === 'analyse' && state.value === 'unasked' && start(),
    { immediate: true },
  )
  watch(
    task.progress,
    (progress) => {
      if (progress || state.value !== 'running') return
      state.value = 'stopped'
      isSettled.value = true
    },
    { flush: 'sync' },
  )
  whenOpened(() => (pinned.value = undefined))
  watch(
    () => view.mode,
    (mode) => mode === 'start' && forget(),
  )

  return {
    tab,
    state,
    progress: task.progress,
    expertProgress: expertTask.progress,
    results,
    tally,
    tallyOf,
    findings,
    isSettled,
    partyJobs,
    botJobs,
    pinned,
    pin: () => void (pinned.value = { job: settings.job, tally: tally.value! }),
    start,
    stop,
    stopExpert: expertTask.stop,
    askExpert,
  }
})
