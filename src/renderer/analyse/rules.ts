import type { Level } from '@shared/rulesets/spaceship47/schema'
import { computed, type ComputedRef } from 'vue'
import { useDocument } from '../shell/document'
import { sameRules } from './same-rules'

/** Every run has the same dice, so a figure changes only because the level did. */
export const SEED = 1

/** The open level, as it was when its rules last changed. */
export function useRules(): ComputedRef<Level> {
  const doc = useDocument()
  return computed((before) => (before && sameRules(before, doc.level) ? before : doc.level))
}
