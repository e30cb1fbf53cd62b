import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { SEED } from '@renderer/features/analyse/settings'
import { useTask } from '@renderer/features/analyse/task'
import { memoize } from '@shared/base/memoize'
import type { AnyLevel } from '@shared/level/ruleset'
import { headlineBots, practise } from '@shared/simulation/practice'
import { inTurns } from '@shared/simulation/runner'
import { simulate } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { GAMES, obstacleOf } from './difficulty'

/** Measures those levels, the quick figures first. Each has no figure at first, and null if it cannot be played. */
export function winRates(levels: () => AnyLevel[]) {
  const [rulesets, task] = [useAnalysable(), useTask()]
  const measured = shallowRef<{ level: AnyLevel; bot: string; share: Share }[]>([])
  const analystOf = (level: AnyLevel) => rulesets[level.ruleset].analyst
  const botsOf = (level: AnyLevel) => headlineBots(analystOf(level))
  const isPlayable = memoize((level: AnyLevel) => !obstacleOf(analystOf(level), level))

  function shareOf(level: AnyLevel, bot: string): Share | null | undefined {
    if (!isPlayable(level)) return null
    const { sameRules } = analystOf(level)
    return measured.value.find((it) => it.bot === bot && sameRules(it.level, level))?.share
  }

  watch(
    levels,
    (wanted) =>
      void task.start('Playing', async ({ pool, signal }) => {
        for (const bot of new Set(wanted.flatMap(botsOf))) {
          await inTurns(wanted, pool.size, async (level) => {
            if (shareOf(level, bot) !== undefined) return
            const job = await practise(pool, { level, bot, seed: SEED })
            const share = await simulate(pool, job, GAMES)
            signal.throwIfAborted()
            measured.value = [...measured.value, { level, bot, share }]
          })
        }
      }),
    { immediate: true },
  )
  onScopeDispose(task.stop)
  return { botsOf, shareOf }
}
