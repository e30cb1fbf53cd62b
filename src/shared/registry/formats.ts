import { ESCAPE_FORMAT } from '../games/escape/model/format'
import { SMUGGLER_FORMAT } from '../games/smuggler/model/format'
import { SPACESHIP_47_FORMAT } from '../games/spaceship47/model/format'
import type { Rulesets } from '../level/ruleset'

/** For the main process, which only reads files. */
export const FORMATS: Rulesets = {
  spaceship47: SPACESHIP_47_FORMAT,
  escape: ESCAPE_FORMAT,
  smuggler: SMUGGLER_FORMAT,
}
