import type { Ruleset } from '../contract'
import { ESCAPE_ANALYST } from './analysis/analyst'
import { reviewLevel } from './checks/problems'
import { drawLevel, levelFigures } from './drawing/map'
import { ESCAPE_FORMAT } from './model/format'
import { references } from './model/references'
import { ESCAPE_PLAY } from './play/play-rules'
import { PRINTING } from './print/printing'

export const ESCAPE: Ruleset = {
  ...ESCAPE_FORMAT,
  drawing: { drawLevel, levelFigures },
  checks: { reviewLevel, references },
  play: ESCAPE_PLAY,
  analyst: ESCAPE_ANALYST,
  printing: PRINTING,
}
