import type { Problem } from '../level/problem'
import type { Reference } from '../level/references'
import { doubtsAfterParting } from '../map/twins'
import * as escape from './escape/checks/problems'
import type { AnyLevel, RulesetId } from './ruleset'
import * as smuggler from './smuggler/checks/problems'
import * as spaceship47 from './spaceship47/checks/problems'

interface Checks {
  /** `problems` has the errors first, and none of the warnings that are marked as `intended`. */
  reviewLevel(level: AnyLevel): { problems: Problem[]; intended: Problem[] }
  references(level: AnyLevel): Reference[]
}

const CHECKS: Record<RulesetId, Checks> = { spaceship47, escape, smuggler }

export const reviewLevel = (level: AnyLevel) => CHECKS[level.ruleset].reviewLevel(level)

export const findProblems = (level: AnyLevel): Problem[] => reviewLevel(level).problems

/** What is in doubt after an edit that relettered one of two sections with the same letter. */
export const doubtsAfter = (before: AnyLevel, after: AnyLevel): string | undefined =>
  doubtsAfterParting(before.map, after.map, () => CHECKS[after.ruleset].references(after))
