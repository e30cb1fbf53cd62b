import { SPACESHIP_47 as RULESET } from '@shared/games/spaceship47'
import type { EditorRuleset } from '../contract'
import { SPACESHIP_47_VIEW } from './analyse/view'
import ApplyDialog from './edit/campaign/ApplyDialog.vue'
import CastDialog from './edit/campaign/CastDialog.vue'
import { SPACESHIP_47_EDITING } from './edit/editing'
import { SPACESHIP_47_DESIGNER } from './play/designer-part'
import { SPACESHIP_47_PART } from './play/part'

export const SPACESHIP_47: EditorRuleset = {
  ...RULESET,
  editing: SPACESHIP_47_EDITING,
  playPart: SPACESHIP_47_PART,
  designerPart: SPACESHIP_47_DESIGNER,
  analysisView: SPACESHIP_47_VIEW,
  ApplyDialog,
  CastDialog,
}
