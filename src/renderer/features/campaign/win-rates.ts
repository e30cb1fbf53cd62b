import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { SEED } from '@renderer/features/analyse/settings'
import { useTask } from '@renderer/features/analyse/task'
import type { AnyLevel } from '@shared/level/ruleset'
import { simulate, type GamePool } from '@shared/simulation/simulate'
import type { Share } from '@shared/simulation/statistics'
import { onScopeDispose, shallowRef, watch } from 'vue'

export const GAMES = 1000

const measure = (pool: GamePool, level: AnyLevel): Promise<Share> =>
  simulate(pool, { level, bot: 'standard', seed: SEED }, GAMES)

/** Measures those levels one after another. Each has no figure at first, and null if it cannot be played. */
export function winRates(levels: () => AnyLevel[]): (level: AnyLevel) => Share | null | undefined {
  const [rulesets, task] = [useAnalysable(), useTask()]
  const measured = shallowRef<{ level: AnyLevel; share: Share | null }[]>([])
  const analystOf = (level: AnyLevel) => rulesets[level.ruleset].analyst
  const rateOf = (level: AnyLevel) =>
    measured.value.find((it) => analystOf(level).sameRules(it.level, level))?.share

  watch(
    levels,
    (wanted) =>
      void task.start('Playing', async ({ pool }) => {
        for (const level of wanted) {
          if (rateOf(level) !== undefined) continue
          const { blockers, aimless } = analystOf(level)
          const isPlayable = blockers(level).length === 0 && !aimless?.(level)
          const share = isPlayable ? await measure(pool, level) : null
          measured.value = [...measured.value, { level, share }]
        }
      }),
    { immediate: true },
  )
  onScopeDispose(task.stop)
  return rateOf
}
