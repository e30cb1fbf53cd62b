import type { Ruleset } from '../contract'
import { SPACESHIP_47_ANALYST } from './analysis/analyst'
import { reviewLevel } from './checks/problems'
import { drawLevel, levelFigures } from './drawing/map'
import { SPACESHIP_47_CAST } from './edits/cast/file'
import { SPACESHIP_47_FORMAT } from './model/format'
import { references } from './model/references'
import { SPACESHIP_47_PLAY } from './play/play-rules'
import { PRINTING } from './print/printing'

export const SPACESHIP_47: Ruleset = {
  ...SPACESHIP_47_FORMAT,
  drawing: { drawLevel, levelFigures },
  checks: { reviewLevel, references },
  play: SPACESHIP_47_PLAY,
  analyst: SPACESHIP_47_ANALYST,
  printing: PRINTING,
  cast: SPACESHIP_47_CAST,
}
