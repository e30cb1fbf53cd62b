// Findings about where Heroes go, and where they come to grief.
import { sum } from '../../../base/lists'
import { counted, percent } from '../../../base/text'
import { linkKey } from '../../../map/letters'
import { anyOf, outOf, placeOfMost, placesWhere, subject } from '../../../simulation/finder'
import type { Finder } from './tally'

const unvisited: Finder = ({ board }, { visited, games }) => {
  const sections = placesWhere(visited, (count) => count === 0)
  if (sections.length === 0) return
  return {
    text: `No party ever enters ${anyOf(sections.map((at) => board.ids[at]))}.`,
    evidence: `Entered in ${outOf(0, games, 'game')}: ${outOf(sections.length, visited.length, 'section')}.`,
    path: ['map', 'sections', sections[0]],
    weight: 0.5 + sections.length / visited.length / 2,
    topic: 'unused ground',
  }
}

const deadliest: Finder = ({ board }, { fallen, games }) => {
  const [worst, total] = [placeOfMost(fallen), sum(fallen)]
  const share = fallen[worst] / total
  if (total < games / 5 || share < 0.3) return
  return {
    text: `Heroes fall most often in ${board.ids[worst]}: ${percent(share)} of all who fall.`,
    evidence: `${outOf(fallen[worst], total, 'Hero', 'Heroes')} defeated, in ${counted(games, 'game')}.`,
    path: ['map', 'sections', worst],
    weight: 0.3 + share / 2,
    topic: 'damage',
  }
}

const untriedJumps: Finder = ({ level }, { crossings, failedCrossings, games }) => {
  const { links } = level.map
  const idle = placesWhere(
    links,
    (it, at) => !!it.physique && !crossings[at] && !failedCrossings[at],
  )
  if (idle.length === 0) return
  const names = idle.map((at) => linkKey(links[at].between))
  return {
    text: `The Physique ${idle.length === 1 ? 'link' : 'links'} ${subject(names, 'is', 'are')} never tried.`,
    evidence: `No try in ${counted(games, 'game')}.`,
    path: ['map', 'links', idle[0]],
    weight: 0.45,
    topic: 'unused ground',
  }
}

const worstJump: Finder = ({ level }, { crossings, failedCrossings, games }) => {
  const worst = placeOfMost(failedCrossings)
  const failed = failedCrossings[worst]
  if (!(failed >= games)) return
  return {
    text: `Crossing ${linkKey(level.map.links[worst].between)} wastes ${(failed / games).toFixed(1)} moves a game.`,
    evidence: `Failed: ${outOf(failed, failed + crossings[worst], 'try', 'tries')}.`,
    path: ['map', 'links', worst],
    weight: 0.46,
  }
}

export const MAP_FINDERS = [unvisited, deadliest, untriedJumps, worstJump]
