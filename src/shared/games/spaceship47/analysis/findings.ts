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
  outOf,
  placeOfMost,
  placesWhere,
  subject,
  type Weighed,
} from '../../../simulation/finder'
import { MOST_ROUNDS, sum } from '../../../simulation/tally'
import { creaturePath } from '../edits/creatures'
import type { Mission } from '../engine/game'
import { changesIn } from '../model/effect-kinds'
import { objectiveText } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { scriptsOf } from '../model/scripts'
import { eventName } from '../model/words'
import { endingText } from '../play/log'
import type { Tally } from './tally'

type Finder = (mission: Mission, tally: Tally) => Weighed | undefined

// Findings about how games end, and about the level's script.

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
  const { trackers } = mission.level
  const tracker = trackers.findIndex(
    (_, tracker) => endingText(mission, { cause: 'tracker', tracker }) === cause,
  )
  const script = scriptsOf(mission.level).find(({ effects }) =>
    changesIn([{ then: effects }], 'loss').some(({ text }) => text === cause),
  )
  return {
    text: `${count === lost ? 'Every loss comes' : `${percent(count / lost)} of losses come`} the same way: ${cause}`,
    evidence: `${outOf(count, lost, 'loss', 'losses')}, in ${counted(games, 'game')}.`,
    path: tracker >= 0 ? ['trackers', tracker] : script?.path.slice(0, 2),
    weight: 0.5 + Math.min(0.5, (2 * count) / games),
  }
}

const unmetObjective: Finder = ({ level }, tally) => {
  const needed = placesWhere(level.objectives, ({ bonus }) => !bonus)
  const worst = needed[placeOfMost(needed.map((at) => tally.unmet[at]))]
  const [{ unmet }, failed] = [tally, tally.games - tally.won]
  if (needed.length < 2 || unmet[worst] * 2 <= failed) return
  const others = Math.max(...needed.map((at) => (at === worst ? 0 : unmet[at])))
  return {
    text: `The objective usually left unmet is ${quoted(objectiveText(level.objectives[worst]))}.`,
    evidence: `Unmet in ${outOf(unmet[worst], failed, 'game')} not won; ${others > 0 ? `no other in more than ${formatCount(others)}` : 'the others always held'}.`,
    path: ['objectives', worst],
    weight: 0.3 + (0.6 * (unmet[worst] - others)) / failed,
  }
}

const rarestBonus: Finder = ({ level }, { bonuses, won }) => {
  const all = placesWhere(level.objectives, ({ bonus }) => !!bonus)
  if (all.length === 0 || won === 0) return
  const rarest = all[placeOfMost(all.map((at) => -bonuses[at]))]
  return {
    text: `The bonus ${quoted(objectiveText(level.objectives[rarest]))} is met in ${percent(bonuses[rarest] / won)} of wins.`,
    evidence: `Met in ${outOf(bonuses[rarest], won, 'win')}. The bots go only a little out of their way for a bonus.`,
    path: ['objectives', rarest],
    weight: 0.45,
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

// Findings about who hurts whom, and with what.

const damageEvidence = (amount: number, total: number, games: number) =>
  `${formatCount(amount)} of ${formatCount(total)} damage, or ${amountText(amount / games)} a game.`

const worstEnemy: Finder = ({ level, creatures, heroCount }, { dealt, taken, games }) => {
  const byEnemy = dealt.slice(heroCount)
  const total = sum(taken.slice(0, heroCount))
  const worst = placeOfMost(byEnemy)
  const share = byEnemy[worst] / total
  // Half as much again as an even share stands out.
  if (!(share >= 1.5 / byEnemy.length)) return
  const { name } = creatures[heroCount + worst]
  return {
    text: `${name} deals ${percent(share)} of all damage to Heroes.`,
    evidence: damageEvidence(byEnemy[worst], total, games),
    path: creaturePath(level, name),
    weight: 0.4 + share / 2,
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
  }
}

const idleEnemies: Finder = ({ level, creatures, enemies, heroCount }, { attacks, games }) => {
  const names = placesWhere(
    enemies,
    ({ tactics }, at) =>
      attacks[heroCount + at] === 0 && tactics.some((it) => it.attack && it.target !== 'none'),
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
    weight: 0.3 + (falls[worst] - others) / games / 2,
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
  }
}

const seldomVisited: Finder = ({ board }, { visited, games }) => {
  const sections = placesWhere(visited, (count) => count > 0 && count < games / 50)
  if (sections.length === 0) return
  const most = Math.max(...sections.map((at) => visited[at]))
  return {
    text: `Hardly any party enters ${anyOf(sections.map((at) => board.ids[at]))}.`,
    evidence: `Entered in at most ${outOf(most, games, 'game')}.`,
    path: ['map', 'sections', sections[0]],
    weight: 0.3,
  }
}

const deadliest: Finder = ({ board }, { fallen, games }) => {
  const [worst, total] = [placeOfMost(fallen), sum(fallen)]
  const share = fallen[worst] / total
  if (total < games / 20 || share < 0.2) return
  return {
    text: `Heroes fall most often in ${board.ids[worst]}: ${percent(share)} of all who fall.`,
    evidence: `${outOf(fallen[worst], total, 'Hero', 'Heroes')} defeated, in ${counted(games, 'game')}.`,
    path: ['map', 'sections', worst],
    weight: 0.35 + share / 2,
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
    weight: 0.4,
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
    weight: 0.42,
  }
}

const FINDERS = [
  [foregone, stalls, mainCause, unmetObjective, rarestBonus, idleClocks, idleEvents, idleTasks],
  [worstEnemy, hazards, idleEnemies, idleEquipment, frailestHero],
  [unvisited, seldomVisited, deadliest, untriedJumps, worstJump],
].flat()

/** Each kind of finding comes once, however large the level. */
export const findingsIn = (mission: Mission, tally: Tally): Weighed[] =>
  FINDERS.flatMap((find) => find(mission, tally) ?? [])
