// A game's doors, enemies, finds and Heroes as they lie on the board.
import type { Point } from '@shared/base/geometry'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import {
  chipsOf,
  coveredSpaces,
  creatureLabels,
  LANDMARK_IDS,
  placedChips,
  placedDoors,
  placedEnemies,
  spaceLabels,
  standingAt,
} from '@shared/games/escape/drawing/map'
import { drawChip, drawDoor, drawFighter, drawLetter } from '@shared/games/escape/drawing/signs'
import { isStanding, type Game } from '@shared/games/escape/engine/game'
import { LIVES } from '@shared/games/escape/model/numbers'

export function heroAt({ heroes, station }: Game, hero: number): Point {
  const { space } = heroes[hero]
  const sharing = heroes.flatMap((it, other) => (it.space === space ? other : []))
  return standingAt(station.level.map.sections[space], sharing.indexOf(hero), sharing.length)
}

export const enemyAt = ({ station }: Game, enemy: number): Point =>
  station.level.map.sections[station.enemies[enemy].space]

const lyingIn = ({ station, taken }: Game) =>
  chipsOf(station.level).filter(({ list, index }) => list !== 'items' || !taken[index])

/** The spaces whose middles a landmark, an enemy or a Hero takes. */
function takenIn(game: Game): string[] {
  const { level, board, enemies } = game.station
  const creatures = [...enemies.filter((_, index) => isStanding(game, index)), ...game.heroes]
  return [
    ...LANDMARK_IDS.flatMap((landmark) => level[landmark] ?? []),
    ...creatures.map(({ space }) => board.ids[space]),
  ]
}

const coveredIn = (game: Game) =>
  new Set([...takenIn(game), ...lyingIn(game).map(({ space }) => space)])

export const labelsOf = (game: Game, drawing: MapDrawing): Figure[] =>
  spaceLabels(game.station.level, drawing, coveredIn(game))

/** `walkerAt` is where the Hero whose turn it is has got to, in the middle of a move. */
export function piecesOf(game: Game, drawing: MapDrawing, walkerAt?: Point): Figure[] {
  const { level, heroes } = game.station
  const labels = creatureLabels(level)
  const doors = placedDoors(level, drawing).map((door) =>
    drawDoor({ ...door, isOpen: !game.layout.isClosed(door.link) }, door.middle, door.direction),
  )
  const enemies = placedEnemies(level, drawing, labels)
    .filter(({ index }) => isStanding(game, index))
    .map((it) => drawFighter({ ...it, wounds: game.enemyWounds[it.index] }, it.centre))
  const lying = lyingIn(game).map((chip) => {
    const isDone = chip.list === 'droids' ? !game.broken[chip.index] : game.hacked[chip.index]
    return isDone ? { ...chip, target: undefined } : chip
  })
  const chips = placedChips(lying, drawing, takenIn(game)).map((it) =>
    drawChip(it, it.centre, it.size),
  )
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
  const covered = coveredIn(game)
  // A letter goes back to the middle of a space that has been cleared.
  const bared = [...coveredSpaces(level)].flatMap((space) =>
    covered.has(space) ? [] : drawLetter(drawing.cardOf.get(space)!.section),
  )
  return [
    ...bared,
    ...doors,
    ...enemies,
    // The one whose turn it is goes on top.
    ...party.toSpliced(game.hero, 1),
    party[game.hero],
    ...chips,
    ...labelsOf(game, drawing),
  ]
}
