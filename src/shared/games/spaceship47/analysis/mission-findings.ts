// Findings about how games end, and about the level's objectives, events and tasks.
import { amountText, counted, formatCount, percent, quoted } from '../../../base/text'
import { LEAST_GAMES, outOf, placeOfMost, placesWhere, subject } from '../../../simulation/finder'
import { longestGame, MOST_ROUNDS } from '../../../simulation/tally'
import { firingText } from '../../../simulation/tension'
import { thresholdsIn, type Condition } from '../model/condition-kinds'
import { changesIn } from '../model/effect-kinds'
import { objectiveText } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { scriptsOf, type Script } from '../model/scripts'
import { eventName } from '../model/words'
import { endingText } from '../play/log'
import type { Finder } from './tally'
import { firingAt, healthInWins } from './tension'

/** What happens in this share of the games hardly depends on the players. */
const NEARLY_ALWAYS = 0.9

const stalls: Finder = (_, { stalled, games }) => {
  if (stalled < games / 100) return
  return {
    text: `${percent(stalled / games)} of games never end: the party can neither win nor lose, or the bots cannot see how.`,
    evidence: `Still going after ${MOST_ROUNDS} rounds: ${outOf(stalled, games, 'game')}.`,
    weight: 0.6 + 2 * (stalled / games),
  }
}

const sacrifice: Finder = ({ partySize }, { won, lostInWins, winsWithAll }) => {
  const lost = lostInWins / won
  if (won < LEAST_GAMES || lost < 0.35 * partySize || winsWithAll > won / 3) return
  return {
    text: `It is won by letting Heroes die: an average win costs ${amountText(lost)} of the ${partySize}.`,
    evidence: `The whole party survives in ${outOf(winsWithAll, won, 'win')}.`,
    weight: 0.8 + lost / partySize,
    topic: 'falls',
  }
}

const noStakes: Finder = (mission, tally) => {
  const { won, games, winsWithAll, lastMinuteWins } = tally
  const { left, full } = healthInWins(mission, tally)
  const easy = winsWithAll - lastMinuteWins
  if (won < LEAST_GAMES || easy < 0.95 * games || left < 0.7 * full) return
  return {
    text: 'Nothing is at stake: the party wins with time and health to spare.',
    evidence: `Won with no Hero lost in ${outOf(winsWithAll, games, 'game')}, and with ${percent(left / full)} of its health.`,
    weight: 1.2,
    topic: 'stakes',
  }
}

/** Trackers that count mishaps. One that time or only finished tasks raise is meant to fill. */
function alarmsOf(level: Level): Set<string> {
  const isProgress = ({ source }: Script) =>
    source.kind === 'task'
      ? source.key === 'then'
      : source.kind === 'event' && isInevitable(level.events[source.event].when)
  const raised = changesIn(
    scriptsOf(level).flatMap((it) => (isProgress(it) ? [] : { then: it.effects })),
    'tracker',
  ).flatMap(({ tracker, add }) => (add > 0 ? tracker : []))
  return new Set(
    level.trackers.flatMap(({ name, perRound, perFailedTask }) =>
      !perRound && (perFailedTask || raised.includes(name)) ? name : [],
    ),
  )
}

const isInevitable = (when: Condition = {}) =>
  Object.keys(when).every((key) => ['round', 'done', 'defeated', 'enemiesAtMost'].includes(key))

const certainAlarm: Finder = ({ level }, tally) => {
  if (tally.games < LEAST_GAMES) return
  const alarms = alarmsOf(level)
  for (const [at, { when }] of level.events.entries()) {
    const name = when?.tracker?.name
    if (!name || !alarms.has(name) || tally.fired[at] < NEARLY_ALWAYS * tally.games) continue
    const firing = firingAt(level, tally, at)
    return {
      text: `${name} ${firing.share < 1 ? 'nearly ' : ''}always goes off, so there is little point in trying to avoid it.`,
      evidence: `${quoted(firing.name)} fires in ${firingText(firing)}.`,
      path: ['events', at],
      weight: 1.1,
      topic: `tracker ${name}`,
    }
  }
  return undefined
}

const unmetObjective: Finder = ({ level }, tally) => {
  const needed = placesWhere(level.objectives, ({ bonus }) => !bonus)
  const worst = needed[placeOfMost(needed.map((at) => tally.unmet[at]))]
  const [{ unmet }, failed] = [tally, tally.games - tally.won]
  if (needed.length < 2 || unmet[worst] * 2 <= failed || failed < tally.games / 5) return
  const others = Math.max(...needed.map((at) => (at === worst ? 0 : unmet[at])))
  return {
    text: `The objective usually left unmet is ${quoted(objectiveText(level.objectives[worst]))}.`,
    evidence: `Unmet in ${outOf(unmet[worst], failed, 'game')} not won; ${others > 0 ? `no other in more than ${formatCount(others)}` : 'the others always held'}.`,
    path: ['objectives', worst],
    weight: 0.3 + (0.6 * (unmet[worst] - others)) / failed,
  }
}

const foregoneBonus: Finder = ({ level }, { bonuses, won }) => {
  const [at] = placesWhere(
    level.objectives,
    ({ bonus }, at) => !!bonus && (bonuses[at] <= won / 10 || bonuses[at] >= 0.98 * won),
  ).sort((a, b) => bonuses[a] - bonuses[b])
  if (at === undefined || won === 0) return
  const objective = level.objectives[at]
  const [tracker] = thresholdsIn(objective.kind === 'when' ? objective.when : undefined)
  const isFree = bonuses[at] > won / 2
  return {
    text: `The bonus ${quoted(objectiveText(objective))} ${isFree ? 'comes free' : `is met in ${percent(bonuses[at] / won)} of wins`}.`,
    evidence: `Met in ${outOf(bonuses[at], won, 'win')}. The bots go only a little out of their way for a bonus.`,
    path: ['objectives', at],
    weight: 0.5,
    topic: tracker && `tracker ${tracker.name}`,
  }
}

const idleClocks: Finder = (mission, tally) => {
  const { lossCauses, lost, games } = tally
  const { trackers } = mission.level
  const idle = placesWhere(
    trackers,
    ({ limit }, tracker) =>
      limit !== undefined && !lossCauses[endingText(mission, { cause: 'tracker', tracker })],
  )
  // Where nothing ends a game badly, that is the finding.
  if (idle.length === 0 || lost === 0) return
  const names = idle.map((at) => `${trackers[at].name} (limit ${trackers[at].limit})`)
  const longest = longestGame(tally)
  return {
    text: `${subject(names, 'never ends', 'never end')} a game.`,
    evidence: `Lost that way: ${outOf(0, games, 'game')}.${longest > 0 ? ` The longest to finish took ${counted(longest, 'round')}.` : ''}`,
    path: ['trackers', idle[0]],
    weight: 0.55,
  }
}

const idleEvents: Finder = ({ level }, { fired, completed, games }) => {
  const undone = level.tasks.flatMap(({ name }, at) => (completed[at] === 0 ? name : []))
  // One that only loses the game is a safeguard, and one that waits on an idle task is told with it.
  const idle = placesWhere(
    level.events,
    ({ when, then }, at) =>
      fired[at] === 0 &&
      !then.some((it) => 'lose' in it) &&
      !undone.some((it) => it === when?.done),
  )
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

export const MISSION_FINDERS = [
  stalls,
  sacrifice,
  noStakes,
  certainAlarm,
  unmetObjective,
  foregoneBonus,
  idleClocks,
  idleEvents,
  idleTasks,
]
