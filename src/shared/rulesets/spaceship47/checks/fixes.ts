import { withFix } from '../../../level/fixes'
import type { Fix } from '../../../level/problem'
import { CATALOGUE } from '../references'
import type { Level } from '../schema'

export const applyFix = (level: Level, fix: Fix): Level => withFix(CATALOGUE, level, fix)
