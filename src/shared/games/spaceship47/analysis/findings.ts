import {
  amountText,
  capitalised,
  counted,
  formatCount,
  listed,
  percent,
  quoted,
} from '../../../base/text'
import { linkKey } from '../../../map/letters'
import {
  anyOf,
  LEAST_GAMES,
  outOf,
  placeOfMost,
  placesWhere,
  subject,
  type Weighed,
} from '../../../simulation/finder'
import { longestGame, MOST_ROUNDS, sum } from '../../../simulation/tally'
import { firingText } from '../../../simulation/tension'
import { creaturePath } from '../edits/creatures'
import type { Mission } from '../engine/game'
import { thresholdsIn, type Condition } from '../model/condition-kinds'
import { changesIn } from '../model/effect-kinds'
import { objectiveText } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { scriptsOf, type Script } from '../model/scripts'
import { eventName } from '../model/words'
import { endingText } from '../play/log'
import type { Tally } from './tally'
import { firingAt, healthInWins } from './tension'

type Finder = (mission: Mission, tally: Tally) => Weighed | undefined

/** What happens in this share of the games hardly depends on the players. */
const NEARLY_ALWAYS = 0.9

// Findings about how games end, and about the level's script.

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

// Findings about who hurts whom, and with what.

const damageEvidence = (amount: number, total: number, games: number) =>
  `${formatCount(amount)} of ${formatCount(total)} damage, or ${amountText(amount / games)} a game.`

const worstEnemy: Finder = ({ level, creatures, heroCount }, { dealt, taken, games }) => {
  const byEnemy = dealt.slice(heroCount)
  const total = sum(taken.slice(0, heroCount))
  const worst = placeOfMost(byEnemy)
  const share = byEnemy[worst] / total
  // Half as much again as an even share stands out.
  if (!(share >= Math.max(0.4, 1.5 / byEnemy.length)) || total < games) return
  const { name } = creatures[heroCount + worst]
  return {
    text: `${name} deals ${percent(share)} of all damage to Heroes.`,
    evidence: damageEvidence(byEnemy[worst], total, games),
    path: creaturePath(level, name),
    weight: 0.4 + share / 2,
    topic: 'damage',
  }
}

/** "Events deal": whatever in the level could hurt a Hero with no creature's hand in it. */
export function hazardsDeal(level: Level): string {
  const hurts = (kind: string) =>
    scriptsOf(level).some(
      ({ source, effects }) =>
        source.kind === kind && changesIn([{ then: effects }], 'damage').length > 0,
    )
  const kinds = Object.entries({
    events: hurts('event'),
    tasks: hurts('task'),
    statuses: level.statuses?.some(({ damage }) => damage),
    terrain: level.terrain?.some(({ damage }) => damage),
  }).flatMap(([kind, can]) => (can ? kind : []))
  const words = listed(kinds)
  return `${capitalised(words)} ${words === 'terrain' ? 'deals' : 'deal'}`
}

const hazards: Finder = ({ heroCount, level }, { hazardDamage, taken, games }) => {
  const total = sum(taken.slice(0, heroCount))
  if (!(hazardDamage / total >= 0.25)) return
  return {
    text: `${hazardsDeal(level)} ${percent(hazardDamage / total)} of all damage to Heroes.`,
    evidence: damageEvidence(hazardDamage, total, games),
    weight: 0.3 + hazardDamage / total / 2,
    topic: 'damage',
  }
}

const idleEnemies: Finder = (
  { level, creatures, enemies, heroCount },
  { attacks, taken, games },
) => {
  // A reserve that was never touched may never have been called.
  const isMet = (enemy: number) => !creatures[enemy].reserve || taken[enemy] > 0
  const names = placesWhere(
    enemies,
    ({ tactics }, at) =>
      attacks[heroCount + at] === 0 &&
      isMet(heroCount + at) &&
      tactics.some((it) => it.attack && it.target !== 'none'),
  ).map((at) => creatures[heroCount + at].name)
  if (names.length === 0) return
  return {
    text: `${subject(names, 'never attacks', 'never attack')}.`,
    evidence: `No attack in ${counted(games, 'game')}.`,
    path: creaturePath(level, names[0]),
    weight: 0.7,
  }
}

const idleEquipment: Finder = ({ level, heroes }, { powerUses, weaponUses, games }) => {
  // Loot is left out, since it may never have been found.
  const carried = new Set(
    heroes.flatMap(({ card: { weapons = [], powers = [] } }) => [...weapons, ...powers]),
  )
  const idleIn = (list: 'weapons' | 'powers', uses: number[]) =>
    (level[list] ?? []).flatMap(({ name }, at) =>
      carried.has(name) && uses[at] === 0 ? { name, path: [list, at] } : [],
    )
  const idle = [...idleIn('weapons', weaponUses), ...idleIn('powers', powerUses)]
  if (idle.length === 0) return
  const names = idle.map(({ name }) => name)
  return {
    text: `${subject(names, 'is', 'are')} carried but never used.`,
    evidence: `No use in ${counted(games, 'game')}.`,
    path: idle[0].path,
    weight: 0.45,
  }
}

const frailestHero: Finder = ({ level, creatures, heroCount }, { defeats, games }) => {
  const falls = defeats.slice(0, heroCount)
  const worst = placeOfMost(falls)
  const others = (sum(falls) - falls[worst]) / (heroCount - 1)
  if (!(falls[worst] >= games / 10 && falls[worst] >= 1.5 * others)) return
  const { name } = creatures[worst]
  return {
    text: `${name} falls most often, in ${percent(falls[worst] / games)} of games.`,
    evidence: `Defeated in ${outOf(falls[worst], games, 'game')}; the others in ${percent(others / games)} on average.`,
    path: creaturePath(level, name),
    weight: 0.35 + (falls[worst] - others) / games,
    topic: 'falls',
  }
}

// Findings about where Heroes go, and where they come to grief.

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
    topic: 'falls',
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

const FINDERS = [
  [stalls, sacrifice, noStakes, certainAlarm, unmetObjective, foregoneBonus],
  [idleClocks, idleEvents, idleTasks],
  [worstEnemy, hazards, idleEnemies, idleEquipment, frailestHero],
  [unvisited, deadliest, untriedJumps, worstJump],
].flat()

/** Each kind of finding comes once, however large the level. */
export const findingsIn = (mission: Mission, tally: Tally): Weighed[] =>
  FINDERS.flatMap((find) => find(mission, tally) ?? [])
