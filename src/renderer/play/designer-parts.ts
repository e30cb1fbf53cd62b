import type { RulesetId } from '@shared/rulesets/ruleset'
import { ESCAPE_DESIGNER } from '../rulesets/escape/play/designer-part'
import { SMUGGLER_DESIGNER } from '../rulesets/smuggler/play/designer-part'
import { SPACESHIP_47_DESIGNER } from '../rulesets/spaceship47/play/designer-part'
import type { DesignerPart } from './part'

export const DESIGNER_PARTS: Record<RulesetId, DesignerPart> = {
  spaceship47: SPACESHIP_47_DESIGNER,
  escape: ESCAPE_DESIGNER,
  smuggler: SMUGGLER_DESIGNER,
}
