import { withFix } from '../../../format/fixes'
import type { Fix } from '../../../format/problem'
import { CATALOGUE } from '../model/references'
import type { Level } from '../model/schema'

export const applyFix = (level: Level, fix: Fix): Level => withFix(CATALOGUE, level, fix)
