// A game's doors, enemies, finds and Heroes as they lie on the board.
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import type { Point } from '@shared/map/geometry'
import {
  chipsOf,
  creatureLabels,
  placedChips,
  placedDoors,
  placedEnemies,
  standingAt,
  takenSpaces,
} from '@shared/rulesets/escape/drawing'
import { isStanding, type Game } from '@shared/rulesets/escape/engine/game'
import { LIVES } from '@shared/rulesets/escape/numbers'
import { drawChip, drawDoor, drawFighter } from '@shared/rulesets/escape/signs'

export function heroAt({ heroes, station }: Game, hero: number): Point {
  const { space } = heroes[hero]
  const sharing = heroes.flatMap((it, other) => (it.space === space ? other : []))
  return standingAt(station.level.map.sections[space], sharing.indexOf(hero), sharing.length)
}

export const enemyAt = ({ station }: Game, enemy: number): Point =>
  station.level.map.sections[station.enemies[enemy].space]

/** `walkerAt` is where the Hero whose turn it is has got to, in the middle of a move. */
export function piecesOf(game: Game, drawing: MapDrawing, walkerAt?: Point): Figure[] {
  const { level, board, heroes } = game.station
  const labels = creatureLabels(level)
  const doors = placedDoors(level, drawing).map((door) =>
    drawDoor({ ...door, isOpen: !game.layout.isClosed(door.link) }, door.middle, door.direction),
  )
  const enemies = placedEnemies(level, drawing, labels)
    .filter(({ index }) => isStanding(game, index))
    .map((it) => drawFighter({ ...it, wounds: game.enemyWounds[it.index] }, it.centre))
  const lying = chipsOf(level)
    .filter(({ list, index }) => list !== 'items' || !game.taken[index])
    .map((chip) => {
      const isDone = chip.list === 'droids' ? !game.broken[chip.index] : game.hacked[chip.index]
      return isDone ? { ...chip, target: undefined } : chip
    })
  const taken = [...takenSpaces(level), ...game.heroes.map(({ space }) => board.ids[space])]
  const chips = placedChips(lying, drawing, taken).map((it) => drawChip(it, it.centre, it.size))
  const party = game.heroes.map(({ wounds, aboard }, hero) =>
    drawFighter(
      {
        side: 'hero',
        label: labels.get(heroes[hero])!,
        wounds,
        hollow: aboard || wounds >= LIVES.hero,
      },
      (hero === game.hero && walkerAt) || heroAt(game, hero),
    ),
  )
  // The one whose turn it is goes on top.
  return [...doors, ...enemies, ...party.toSpliced(game.hero, 1), party[game.hero], ...chips]
}
