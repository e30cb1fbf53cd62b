import type { Ruleset } from '../games/contract'
import { ESCAPE } from '../games/escape'
import { SMUGGLER } from '../games/smuggler'
import { SPACESHIP_47 } from '../games/spaceship47'
import type { Rulesets } from '../level/ruleset'

/** Each game whole. The other files here hold less, for the bundles that need less. */
export const RULESETS: Rulesets<Ruleset> = {
  spaceship47: SPACESHIP_47,
  escape: ESCAPE,
  smuggler: SMUGGLER,
}
