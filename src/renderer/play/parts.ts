import type { RulesetId } from '@shared/rulesets/ruleset'
import { ESCAPE_PART } from '../rulesets/escape/play/part'
import { SMUGGLER_PART } from '../rulesets/smuggler/play/part'
import { SPACESHIP_47_PART } from '../rulesets/spaceship47/play/part'
import type { PlayPart } from './part'

export const PLAY_PARTS: Record<RulesetId, PlayPart> = {
  spaceship47: SPACESHIP_47_PART,
  escape: ESCAPE_PART,
  smuggler: SMUGGLER_PART,
}
