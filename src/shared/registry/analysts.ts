import { ESCAPE_ANALYST } from '../games/escape/analysis/analyst'
import { SMUGGLER_ANALYST } from '../games/smuggler/analysis/analyst'
import { SPACESHIP_47_ANALYST } from '../games/spaceship47/analysis/analyst'
import type { AnyLevel, RulesetId } from '../level/ruleset'
import type { Analyst } from '../simulation/analyst'

export const ANALYSTS: Record<RulesetId, Analyst> = {
  spaceship47: SPACESHIP_47_ANALYST,
  escape: ESCAPE_ANALYST,
  smuggler: SMUGGLER_ANALYST,
}

export const analystOf = <Level extends AnyLevel>({ ruleset }: Level) =>
  ANALYSTS[ruleset] as Analyst<Level>
