import type { Analyst } from '../playtest/analyst'
import { ESCAPE_ANALYST } from './escape/analysis/analyst'
import type { AnyLevel, RulesetId } from './ruleset'
import { SMUGGLER_ANALYST } from './smuggler/analysis/analyst'
import { SPACESHIP_47_ANALYST } from './spaceship47/analysis/analyst'

export const ANALYSTS: Record<RulesetId, Analyst> = {
  spaceship47: SPACESHIP_47_ANALYST,
  escape: ESCAPE_ANALYST,
  smuggler: SMUGGLER_ANALYST,
}

export const analystOf = <Level extends AnyLevel>({ ruleset }: Level) =>
  ANALYSTS[ruleset] as Analyst<Level>
