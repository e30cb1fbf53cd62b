import { SMUGGLER as RULESET } from '@shared/games/smuggler'
import type { EditorRuleset } from '../contract'
import { SMUGGLER_VIEW } from './analyse/view'
import { SMUGGLER_EDITING } from './edit/editing'
import { SMUGGLER_DESIGNER } from './play/designer-part'
import { SMUGGLER_PART } from './play/part'

export const SMUGGLER: EditorRuleset = {
  ...RULESET,
  editing: SMUGGLER_EDITING,
  playPart: SMUGGLER_PART,
  designerPart: SMUGGLER_DESIGNER,
  analysisView: SMUGGLER_VIEW,
}
