// Findings about how games end, and about the level's script.
import { counted, formatCount, percent, quoted } from '../../../../base/text'
import { outOf, placeOfMost, placesWhere, subject } from '../../../../simulation/finder'
import { MOST_ROUNDS } from '../../../../simulation/tally'
import { eventName, objectiveText } from '../../model/words'
import { endingText } from '../../play/log'
import type { Finder } from './findings'

const stalls: Finder = (_, { stalled, games }) => {
  if (stalled === 0) return
  return {
    text: `${percent(stalled / games)} of games never end: the party can neither win nor lose, or the bots cannot see how.`,
    evidence: `Still going after ${MOST_ROUNDS} rounds: ${outOf(stalled, games, 'game')}.`,
    weight: 0.5 + stalled / games,
  }
}

const foregone: Finder = (_, { won, games }) => {
  if (won > 0 && won < games) return
  return {
    text: won === 0 ? 'No party ever wins.' : 'No party ever loses.',
    evidence: `Won: ${outOf(won, games, 'game')}.`,
    weight: won === 0 ? 2 : 0.9,
  }
}

const mainCause: Finder = (mission, { lossCauses, lost, games }) => {
  if (lost === 0) return
  const causes = Object.entries(lossCauses).sort(([a], [b]) => (a < b ? -1 : 1))
  const [cause, count] = causes[placeOfMost(causes.map(([, count]) => count))]
  const { trackers, events } = mission.level
  const tracker = trackers.findIndex(
    (_, tracker) => endingText(mission, { cause: 'tracker', tracker }) === cause,
  )
  const event = events.findIndex(({ then }) => then.some((it) => 'lose' in it && it.lose === cause))
  return {
    text: `${count === lost ? 'Every loss comes' : `${percent(count / lost)} of losses come`} the same way: ${cause}`,
    evidence: `${outOf(count, lost, 'loss', 'losses')}, in ${counted(games, 'game')}.`,
    path: tracker >= 0 ? ['trackers', tracker] : event >= 0 ? ['events', event] : undefined,
    weight: 0.5 + Math.min(0.5, (2 * count) / games),
  }
}

const unmetObjective: Finder = ({ level }, { unmet, games, won }) => {
  const worst = placeOfMost(unmet)
  const failed = games - won
  if (unmet.length < 2 || unmet[worst] * 2 <= failed) return
  const others = Math.max(...unmet.toSpliced(worst, 1))
  return {
    text: `The objective usually left unmet is ${quoted(objectiveText(level.objectives[worst]))}.`,
    evidence: `Unmet in ${outOf(unmet[worst], failed, 'game')} not won; ${others > 0 ? `no other in more than ${formatCount(others)}` : 'the others always held'}.`,
    path: ['objectives', worst],
    weight: 0.3 + (0.6 * (unmet[worst] - others)) / failed,
  }
}

const idleClocks: Finder = (mission, { lossCauses, games, winsByRound, lossesByRound }) => {
  const { trackers } = mission.level
  const idle = placesWhere(
    trackers,
    ({ limit }, tracker) =>
      limit !== undefined && !lossCauses[endingText(mission, { cause: 'tracker', tracker })],
  )
  if (idle.length === 0) return
  const names = idle.map((at) => `${trackers[at].name} (limit ${trackers[at].limit})`)
  const longest = winsByRound.findLastIndex((wins, round) => wins + lossesByRound[round] > 0)
  return {
    text: `${subject(names, 'never ends', 'never end')} a game.`,
    evidence: `Lost that way: ${outOf(0, games, 'game')}.${longest > 0 ? ` The longest to finish took ${counted(longest, 'round')}.` : ''}`,
    path: ['trackers', idle[0]],
    weight: 0.55,
  }
}

const idleEvents: Finder = ({ level }, { fired, games }) => {
  const idle = placesWhere(fired, (count) => count === 0)
  if (idle.length === 0) return
  const names = idle.map((at) => quoted(eventName(level.events[at], at)))
  return {
    text: `The ${idle.length === 1 ? 'event' : 'events'} ${subject(names, 'never fires', 'never fire')}.`,
    evidence: `Fired in ${outOf(0, games, 'game')}.`,
    path: ['events', idle[0]],
    weight: 0.5,
  }
}

const idleTasks: Finder = ({ level }, { completed, games }) => {
  const idle = placesWhere(completed, (count) => count === 0)
  if (idle.length === 0) return
  const names = idle.map((at) => quoted(level.tasks[at].name))
  return {
    text: `The ${idle.length === 1 ? 'task' : 'tasks'} ${subject(names, 'is', 'are')} never completed.`,
    evidence: `Completed in ${outOf(0, games, 'game')}.`,
    path: ['tasks', idle[0]],
    weight: 0.58,
  }
}

export const missionFindings = [
  foregone,
  stalls,
  mainCause,
  unmetObjective,
  idleClocks,
  idleEvents,
  idleTasks,
]
