import type { Problem } from '../level/problem'
import * as escape from './escape/checks/problems'
import type { AnyLevel, RulesetId } from './ruleset'
import * as smuggler from './smuggler/checks/problems'
import * as spaceship47 from './spaceship47/checks/problems'

interface Checks {
  /** `problems` has the errors first, and none of the warnings that are marked as `intended`. */
  reviewLevel(level: AnyLevel): { problems: Problem[]; intended: Problem[] }
}

const CHECKS: Record<RulesetId, Checks> = { spaceship47, escape, smuggler }

export const reviewLevel = (level: AnyLevel) => CHECKS[level.ruleset].reviewLevel(level)

export const findProblems = (level: AnyLevel): Problem[] => reviewLevel(level).problems
