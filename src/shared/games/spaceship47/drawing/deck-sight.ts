// Target lists worked out from whichever walls a level's map shows.
import { distance } from '../../../base/geometry'
import { withDeckWalls } from '../../../drawing/deck/deck'
import { suggestTargets, type Suggestion } from '../../../map/sight'
import type { Level } from '../model/schema'
import { drawLevel } from './map'

/**
 * A deck's glass is there because of a target, and so is no reason for a new one.
 * Otherwise each suggestion accepted would bring more.
 */
export function suggestedTargets(level: Level, range: number): Suggestion[] {
  const { deck, cardOf } = drawLevel(level)
  if (!deck) return suggestTargets(level.map, range)
  return suggestTargets(withDeckWalls(level.map, deck), range).map((it) => {
    const isInRange = distance(cardOf.get(it.from)!.section, cardOf.get(it.to)!.section) <= range
    return it.change === 'remove' && isInRange ? { ...it, isThroughGlass: true } : it
  })
}
