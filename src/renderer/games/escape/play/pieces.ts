// A game's doors, enemies, finds and Heroes as they lie on the board.
import { pill, pixels } from '@renderer/canvas/highlights'
import type { Beat, Script } from '@renderer/features/play/animation'
import { along, type Point } from '@shared/base/geometry'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Paint } from '@shared/drawing/palette'
import type { Figure } from '@shared/drawing/shapes'
import {
  chipsOf,
  coveredSpaces,
  LANDMARK_IDS,
  placedChips,
  placedDoors,
  placedEnemies,
  spaceLabels,
  standingAt,
  tokensOf,
} from '@shared/games/escape/drawing/map'
import {
  CHIPS,
  drawChip,
  drawDoor,
  drawFighter,
  drawLetter,
} from '@shared/games/escape/drawing/signs'
import type { GameEvent } from '@shared/games/escape/engine/events'
import { copyGame, isStanding, type Game } from '@shared/games/escape/engine/game'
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
  const tokens = tokensOf(level)
  const doors = placedDoors(level, drawing).map((door) =>
    drawDoor({ ...door, isOpen: !game.layout.isClosed(door.link) }, door.middle, door.direction),
  )
  const enemies = placedEnemies(level, drawing)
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
        ...tokens.get(heroes[hero])!,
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

/** A Hero walks space by space, as a child would count them, and each result is called out. */
export function scriptOf(events: GameEvent[], before: Game, drawing: MapDrawing): Script {
  const game = copyGame(before)
  const { sections } = game.station.level.map
  let walkerAt: Point | undefined

  const instant = (act: () => unknown): Beat => ({ milliseconds: 0, show: () => (act(), []) })
  const call = (text: string, at: () => Point, paint: Paint): Beat => ({
    milliseconds: 520,
    show: (share) => pill(text, { x: at().x, y: at().y - 14 - pixels(14 * share) }, paint),
  })
  const shot = (from: () => Point, to: () => Point, stroke: Paint): Beat => ({
    milliseconds: 260,
    show(share) {
      const points = [Math.max(0, share - 0.5), share].map((part) => along(from(), to(), part))
      return [{ kind: 'line', points, stroke, weight: pixels(4) }]
    },
  })

  const beats = events.flatMap((it): Beat | Beat[] => {
    const hero = () => heroAt(game, 'hero' in it ? it.hero : game.hero)
    switch (it.kind) {
      case 'move':
        return [
          ...it.path.map((space, step): Beat => ({
            milliseconds: 130,
            show(share) {
              walkerAt = along(sections[it.path[step - 1] ?? it.from], sections[space], share)
              return []
            },
          })),
          instant(() => ((game.heroes[it.hero].space = it.to), (walkerAt = undefined))),
        ]
      case 'pick-up':
        return [
          instant(() => (game.taken[it.item] = true)),
          call(`${CHIPS[it.what].name}!`, hero, 'good'),
        ]
      case 'door':
        return [
          instant(() => (game.layout = game.layout.opening(it.link))),
          call('Open!', () => drawing.links[it.link]!.path[0], 'good'),
        ]
      case 'fight':
        return call('Fight!', hero, 'danger')
      case 'attack':
      case 'enemy-attack': {
        const enemy = () => enemyAt(game, it.enemy)
        const [from, to] = it.kind === 'attack' ? [hero, enemy] : [enemy, hero]
        return [
          shot(from, to, it.kind === 'attack' ? 'hero' : 'enemy'),
          it.roll.success ? call('Hit!', to, 'danger') : call('Miss', to, 'muted'),
        ]
      }
      case 'hero-hurt':
        return instant(() => (game.heroes[it.hero].wounds = it.wounds))
      case 'enemy-hurt':
        return instant(() => (game.enemyWounds[it.enemy] = it.wounds))
      case 'healed':
        return [instant(() => (game.heroes[it.hero].wounds = 0)), call('Healthy!', hero, 'good')]
      default:
        return []
    }
  })
  return { beats, pieces: () => piecesOf(game, drawing, walkerAt) }
}
