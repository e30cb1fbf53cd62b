import { useDocument } from '@renderer/state/document'
import type { AnyLevel } from '@shared/level/ruleset'
import { analystOf } from '@shared/registry/analysts'
import { computed, type ComputedRef } from 'vue'

/** Every run has the same dice, so a figure changes only because the level did. */
export const SEED = 1

/** The open level, as it was when its rules last changed. */
export function useRules(): ComputedRef<AnyLevel> {
  const doc = useDocument()
  return computed((before) =>
    before && analystOf(before).sameRules(before, doc.level) ? before : doc.level,
  )
}
