import { ESCAPE } from '../games/escape/model/format'
import { SMUGGLER } from '../games/smuggler/model/format'
import { SPACESHIP_47 } from '../games/spaceship47/model/format'
import type { Ruleset, RulesetId } from '../level/ruleset'

export const RULESETS: Record<RulesetId, Ruleset> = {
  spaceship47: SPACESHIP_47,
  escape: ESCAPE,
  smuggler: SMUGGLER,
}

export const rulesetOf = ({ ruleset }: { ruleset: RulesetId }): Ruleset => RULESETS[ruleset]

/** The game that the app is for. A level is of this ruleset unless another is asked for. */
export const USUAL_RULESET: Ruleset = SPACESHIP_47

export const OTHER_RULESETS = Object.values(RULESETS).filter((it) => it !== USUAL_RULESET)

/** What to call the levels of a campaign: their game's own word, if they all have the same. */
export function levelWordOf(levels: readonly { ruleset: RulesetId }[]): string {
  const [word = 'level', ...others] = new Set(levels.map((it) => rulesetOf(it).words.level))
  return others.length > 0 ? 'level' : word
}
