// What is on the table when a game begins.
import type { MapDrawing } from '../../../drawing/map-drawing'
import { creatureToken, marker, tick } from '../../../print/cut-outs/markers'
import type { TableSetUp } from '../../../print/printing'
import { sparesOf } from '../drawing/in-play'
import { setUpTokens } from '../drawing/map'
import { tokensOf } from '../drawing/tokens'
import { houseRulesOf } from '../model/defaults'
import { ATTRIBUTES, DEFENCES, type Level } from '../model/schema'
import { markerCutOuts } from './tokens'

/** Past the most that any roll takes at first, for what statuses and terrain add. */
const SPARE_DICE = 2

/** `shown` is as much of the level as the players know, and `drawing` is its map. */
export function setUpOf(level: Level, shown: Level, drawing: MapDrawing): TableSetUp {
  const pieces = setUpTokens(level, drawing).map(
    ({ name, section, centre, hollow, signs: _, ...token }) => {
      const piece = creatureToken(token, name)
      const party = token.badge && `Only with ${token.badge.slice(0, -1)} or more Heroes.`
      if (!hollow) return { piece, centre, note: party }
      const role = sparesOf(level).has(name) ? 'Spare, for a wave.' : `Reserve for ${section}.`
      return { piece, note: party ? `${role} ${party}` : role }
    },
  )
  // In a draft, someone may have no section to stand in.
  const placed = new Set(pieces.map(({ piece }) => piece.name))
  const unplaced = [...tokensOf(level).creatures].flatMap(([name, token]) =>
    placed.has(name) ? [] : { piece: creatureToken(token, name) },
  )
  // No one can tick a box on a screen.
  const ticks = [marker('1', 'Damage', 'danger'), marker(tick(), 'Used', 'ink')]
  const counters = shown.trackers.map(({ name, limit }) => ({
    name,
    note: limit === undefined ? undefined : `Its limit is ${limit}.`,
    value: 0,
  }))
  return {
    pieces: [...pieces, ...unplaced],
    markers: [...ticks, ...markerCutOuts([level]).pieces],
    dice: diceOf(level),
    counters: [{ name: 'Round', value: 1 }, ...counters],
  }
}

function diceOf(level: Level): TableSetUp['dice'] {
  const { heroes, allies, enemyTypes, tasks, map } = level
  const { dieSides: sides, criticalDie } = houseRulesOf(level)
  const most = (counts: number[]) => counts.reduce((a, b) => Math.max(a, b), 1) + SPARE_DICE
  const black = most([...heroes, ...allies].flatMap((it) => ATTRIBUTES.map((key) => it[key])))
  const red = most([
    ...enemyTypes.flatMap((it) => DEFENCES.map((key) => it[key])),
    ...enemyTypes.flatMap(({ attacks = [] }) => attacks.map(({ strength }) => strength)),
    ...tasks.map(({ difficulty = 0 }) => difficulty),
    ...map.links.map(({ physique = 0 }) => physique),
  ])
  return [
    { sides, colour: 'black', count: black },
    { sides, colour: 'white', count: criticalDie ? 1 : 0 },
    { sides, colour: 'red', count: red },
    // Tables and tactics take a d12, whatever the house rules say.
    { sides: 12, colour: 'blue', count: sides === 12 ? 0 : 1 },
  ]
}
