import type { Printing } from '../sheet/printing'
import { PRINTING as escape } from './escape/sheet'
import type { RulesetId } from './ruleset'
import { PRINTING as smuggler } from './smuggler/sheet'
import { PRINTING as spaceship47 } from './spaceship47/sheet'

export const PRINTINGS: Record<RulesetId, Printing> = { spaceship47, escape, smuggler }
