import { CARDS } from '../../../level/section-kit'
import { relettered } from '../../../map/reletter'
import { references } from '../model/references'
import type { Level } from '../model/schema'

export const reletterInReadingOrder = (level: Level): Level =>
  relettered(level, references(level), CARDS)
