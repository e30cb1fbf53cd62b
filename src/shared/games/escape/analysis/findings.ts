import { capitalised, counted, percent } from '../../../base/text'
import {
  amongLosses,
  anyOf,
  outOf,
  placeOfMost,
  placesWhere,
  seldomAmong,
  subject,
  type Weighed,
} from '../../../simulation/finder'
import { MOST_ROUNDS } from '../bots/bots'
import type { Level } from '../model/schema'
import { piecesOf } from './pieces'
import type { Tally } from './tally'

type Finder = (level: Level, tally: Tally) => Weighed | undefined

const stalls: Finder = (_, { stalled, games }) => {
  if (stalled === 0) return
  return {
    text: `In ${percent(stalled / games)} of games the Heroes neither escape nor fall.`,
    evidence: `Undecided after ${MOST_ROUNDS} turns: ${outOf(stalled, games, 'game')}.`,
    weight: 0.4 + stalled / games,
  }
}

const deadliestEnemy: Finder = ({ enemies }, tally) => {
  if (enemies.length < 2) return
  const worst = placeOfMost(tally.kills)
  return amongLosses(tally, tally.kills[worst], 0.2, (share) => ({
    text: `${enemies[worst].name} is the deadliest enemy, and causes ${share} of the losses.`,
    path: ['enemies', worst],
    weight: 0.6,
  }))
}

const deadliestSpace: Finder = ({ map }, tally) => {
  const worst = placeOfMost(tally.fallen)
  return amongLosses(tally, tally.fallen[worst], 0.15, (share) => ({
    text: `Heroes fall most often on space ${map.sections[worst].id}: ${share} of all who fall.`,
    path: ['map', 'sections', worst],
    weight: 0.35,
    topic: 'where',
  }))
}

const sabres: Finder = (_, tally) =>
  amongLosses(tally, tally.lostToSabre, 0.25, (share) => ({
    text: `A single sabre hit ends ${share} of the lost games.`,
    weight: 0.35,
  }))

const unarmed: Finder = (_, tally) =>
  amongLosses(tally, tally.lostUnarmed, 0.15, (share) => ({
    text: `In ${share} of the lost games, the Hero who falls has no weapon to fight back with.`,
    weight: 0.55,
  }))

const stage: Finder = (_, tally) => {
  const isEarly = tally.lostEarly >= tally.lost / 2
  const count = isEarly ? tally.lostEarly : tally.lost - tally.lostEarly
  return amongLosses(tally, count, 0.65, (share) => ({
    text: `${share} of the losses come ${isEarly ? 'before the control room is reached' : 'between the control room and the ship'}.`,
    weight: 0.1,
    topic: 'where',
  }))
}

const avoided: Finder = ({ enemies }, { met, games }) => {
  const idle = seldomAmong(met, games)
  if (!idle) return
  const names = idle.places.map((at) => enemies[at].name)
  return {
    text: `${subject(names, 'is', 'are')} ${idle.howOften} fought.`,
    evidence: `Fought in ${idle.atMost}${outOf(idle.most, games, 'game')}.`,
    path: ['enemies', idle.places[0]],
    weight: 0.5 + names.length / enemies.length / 2,
  }
}

const unused: Finder = (level, tally) => {
  const pieces = Object.values(piecesOf(level, tally)).flat()
  const idle = seldomAmong(
    pieces.map(({ use }) => use),
    tally.games,
  )
  if (!idle) return
  const names = idle.places.map((at) => `the ${pieces[at].name}`)
  return {
    text: `${capitalised(subject(names, 'is', 'are'))} ${idle.howOften} used.`,
    evidence: `Used ${idle.atMost}${counted(idle.most, 'time')} in ${counted(tally.games, 'game')}.`,
    path: pieces[idle.places[0]].path,
    weight: 0.55,
  }
}

const unvisited: Finder = ({ map, enemies }, { visited, games }) => {
  const guarded = new Set(enemies.map(({ space }) => space))
  const spaces = placesWhere(map.sections, ({ id }, at) => visited[at] === 0 && !guarded.has(id))
  if (spaces.length === 0) return
  return {
    text: `No Hero ever enters ${spaces.length > 1 ? 'spaces' : 'space'} ${anyOf(spaces.map((at) => map.sections[at].id))}.`,
    evidence: `Entered in ${outOf(0, games, 'game')}: ${outOf(spaces.length, visited.length, 'space')}.`,
    path: ['map', 'sections', spaces[0]],
    weight: 0.3 + spaces.length / visited.length,
  }
}

const FINDERS = [
  stalls,
  deadliestEnemy,
  deadliestSpace,
  sabres,
  unarmed,
  stage,
  avoided,
  unused,
  unvisited,
]

export const findingsIn = (level: Level, tally: Tally): Weighed[] =>
  FINDERS.flatMap((find) => find(level, tally) ?? [])
