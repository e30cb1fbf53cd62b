import type { Ruleset } from '../contract'
import { SMUGGLER_ANALYST } from './analysis/analyst'
import { reviewLevel } from './checks/problems'
import { drawLevel, levelFigures } from './drawing/map'
import { SMUGGLER_FORMAT } from './model/format'
import { references } from './model/references'
import { SMUGGLER_PLAY } from './play/play-rules'
import { PRINTING } from './print/printing'

export const SMUGGLER: Ruleset = {
  ...SMUGGLER_FORMAT,
  drawing: { drawLevel, levelFigures },
  checks: { reviewLevel, references },
  play: SMUGGLER_PLAY,
  analyst: SMUGGLER_ANALYST,
  printing: PRINTING,
}
