import { ESCAPE as RULESET } from '@shared/games/escape'
import type { EditorRuleset } from '../contract'
import { ESCAPE_VIEW } from './analyse/view'
import { ESCAPE_EDITING } from './edit/editing'
import { ESCAPE_DESIGNER } from './play/designer-part'
import { ESCAPE_PART } from './play/part'

export const ESCAPE: EditorRuleset = {
  ...RULESET,
  editing: ESCAPE_EDITING,
  playPart: ESCAPE_PART,
  designerPart: ESCAPE_DESIGNER,
  analysisView: ESCAPE_VIEW,
}
