import { analystOf } from '@shared/rulesets/analysts'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { computed, type ComputedRef } from 'vue'
import { useDocument } from '../shell/document'

/** Every run has the same dice, so a figure changes only because the level did. */
export const SEED = 1

/** The open level, as it was when its rules last changed. */
export function useRules(): ComputedRef<AnyLevel> {
  const doc = useDocument()
  return computed((before) =>
    before && analystOf(before).sameRules(before, doc.level) ? before : doc.level,
  )
}
