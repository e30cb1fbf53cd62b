import { ESCAPE_PART } from '@renderer/games/escape/play/part'
import { SMUGGLER_PART } from '@renderer/games/smuggler/play/part'
import { SPACESHIP_47_PART } from '@renderer/games/spaceship47/play/part'
import type { RulesetId } from '@shared/level/ruleset'
import type { PlayPart } from './part'

export const PLAY_PARTS: Record<RulesetId, PlayPart> = {
  spaceship47: SPACESHIP_47_PART,
  escape: ESCAPE_PART,
  smuggler: SMUGGLER_PART,
}
