import { PRINTING as escape } from '../games/escape/print/printing'
import { PRINTING as smuggler } from '../games/smuggler/print/printing'
import { PRINTING as spaceship47 } from '../games/spaceship47/print/printing'
import type { RulesetId } from '../level/ruleset'
import type { Printing } from '../print/printing'

export const PRINTINGS: Record<RulesetId, Printing> = { spaceship47, escape, smuggler }
