import { relettered } from '../../../map/reletter'
import { CARDS } from '../../../map/section-kit'
import { references } from '../references'
import type { Level } from '../schema'

export const reletterInReadingOrder = (level: Level): Level =>
  relettered(level, references(level), CARDS)
