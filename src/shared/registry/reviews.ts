import type { Problem } from '../format/problem'
import type { Reference } from '../format/references'
import * as escape from '../games/escape/checks/problems'
import * as smuggler from '../games/smuggler/checks/problems'
import * as spaceship47 from '../games/spaceship47/checks/problems'
import type { AnyLevel, RulesetId } from '../level/ruleset'
import { doubtsAfterParting } from '../map/twins'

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
