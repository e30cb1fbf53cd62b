import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { SEED } from '@renderer/features/analyse/settings'
import { useTask } from '@renderer/features/analyse/task'
import { partyText } from '@renderer/features/analyse/words'
import { useCampaign, type Entry } from '@renderer/state/campaign'
import type { AnyLevel } from '@shared/level/ruleset'
import { withoutBackground } from '@shared/play/game-file'
import type { Analyst, Job } from '@shared/simulation/analyst'
import { headlineBots, practise } from '@shared/simulation/practice'
import { inTurns } from '@shared/simulation/runner'
import { eachSize, simulate } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import { defineStore } from 'pinia'
import { shallowRef, triggerRef } from 'vue'

/** One bot with one party. It has no `share` until its games are over. */
export interface Run {
  job: Job
  share?: Share
}

export interface Row {
  title: string
  /** Why it has no runs. */
  failure?: string
  runs: Run[]
}

/** Enough to place a level to about three points. */
export const GAMES = 1000

/** Why a level has no win rate, if it has none. */
export const obstacleOf = (analyst: Analyst, level: AnyLevel) =>
  analyst.blockers(level).at(0) ?? analyst.aimless?.(level)

/** Each level's win rates, by bot and size of party. Only the levels whose rules have changed are played again. */
export const useDifficulty = defineStore('campaign-difficulty', () => {
  const [campaign, games, task] = [useCampaign(), useAnalysable(), useTask()]
  const rows = shallowRef<Row[]>([])

  function rowFor({ title, level, failure }: Entry): Row {
    if (!level) return { title, failure, runs: [] }
    const { analyst } = games[level.ruleset]
    const obstacle = obstacleOf(analyst, level)
    if (obstacle) return { title, failure: `It cannot be played. ${obstacle.message}`, runs: [] }
    const isSame = ({ job }: Run) =>
      job.level.ruleset === level.ruleset && analyst.sameRules(job.level, level)
    const known = rows.value.find(({ runs }) => runs.slice(0, 1).some(isSame))
    if (known) return { title, runs: known.runs }
    const jobs = headlineBots(analyst).flatMap((bot) =>
      eachSize(analyst, { level: withoutBackground(level), bot, seed: SEED }),
    )
    return { title, runs: jobs.map((job) => ({ job })) }
  }

  function start(): void {
    void task.start('Reading the levels', async ({ pool, signal, onProgress }) => {
      await campaign.refresh()
      signal.throwIfAborted()
      rows.value = campaign.entries.map(rowFor)
      const waiting = rows.value.flatMap(({ title, runs }) =>
        runs.flatMap((run) => (run.share ? [] : { title, run })),
      )
      for (const [bot, verb] of Object.entries({ standard: 'Playing', practised: 'Practising' })) {
        const stage = waiting.filter(({ run }) => run.job.bot === bot)
        await inTurns(stage, pool.size, async ({ title, run }) => {
          const { heroes } = run.job
          const done = stage.filter((it) => it.run.share).length / stage.length
          onProgress(done, `${verb} ${title}${heroes ? ` with ${partyText(heroes.length)}` : ''}`)
          const job = await practise(pool, run.job, { signal })
          const { won, games } = await simulate(pool, job, GAMES, { signal })
          signal.throwIfAborted()
          run.share = { won, games }
          triggerRef(rows)
        })
      }
    })
  }

  return { rows, progress: task.progress, start, stop: task.stop }
})
