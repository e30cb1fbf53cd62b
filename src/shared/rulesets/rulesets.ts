import { ESCAPE } from './escape/ruleset'
import type { Ruleset, RulesetId } from './ruleset'
import { SPACESHIP_47 } from './spaceship47/ruleset'

export const RULESETS: Record<RulesetId, Ruleset> = { spaceship47: SPACESHIP_47, escape: ESCAPE }

export const rulesetOf = ({ ruleset }: { ruleset: RulesetId }): Ruleset => RULESETS[ruleset]
