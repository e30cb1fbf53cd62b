import { ESCAPE_DESIGNER } from '@renderer/games/escape/play/designer-part'
import { SMUGGLER_DESIGNER } from '@renderer/games/smuggler/play/designer-part'
import { SPACESHIP_47_DESIGNER } from '@renderer/games/spaceship47/play/designer-part'
import type { RulesetId } from '@shared/level/ruleset'
import type { DesignerPart } from './part'

export const DESIGNER_PARTS: Record<RulesetId, DesignerPart> = {
  spaceship47: SPACESHIP_47_DESIGNER,
  escape: ESCAPE_DESIGNER,
  smuggler: SMUGGLER_DESIGNER,
}
