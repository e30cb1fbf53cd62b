import { useDocument } from '@renderer/state/document'
import type { AnyLevel } from '@shared/level/ruleset'
import { computed, type ComputedRef } from 'vue'
import { analysed } from './analysis-view'

/** Every run has the same dice, so a figure changes only because the level did. */
export const SEED = 1

/** The open level, as it was when its rules last changed. */
export function useRules(): ComputedRef<AnyLevel> {
  const doc = useDocument()
  return computed((before) =>
    before && analysed().analyst.sameRules(before, doc.level) ? before : doc.level,
  )
}
