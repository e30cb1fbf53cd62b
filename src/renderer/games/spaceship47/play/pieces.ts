import type { Point } from '@shared/base/geometry'
import { memoize } from '@shared/base/memoize'
import { standingPlace } from '@shared/drawing/card'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Token } from '@shared/drawing/token'
import { withBarriers, type Barrier } from '@shared/games/spaceship47/drawing/link-looks'
import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { isSpent, OFF_MAP, type Game } from '@shared/games/spaceship47/engine/game'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { withoutSecrets } from '@shared/games/spaceship47/print/secrets'

export interface CreatureToken extends Token {
  creature: number
  section: number
  centre: Point
}

/** A secret reserve's patrol is left out. */
const drawingOf = memoize((level: Level) => drawLevel(withoutSecrets(level)))

export const barriersOf = ({ routes }: Game): Barrier[] =>
  routes.states.map((state) => ({ state, shut: 1 }))

/** The map with its doors as they are now. */
export const drawGame = (game: Game, barriers = barriersOf(game)): MapDrawing =>
  withBarriers(game.mission.level, drawingOf(game.mission.level), barriers)

/** The rules know only sections. This gives each creature a space that it keeps until it leaves. */
function spacesAfter(games: readonly Game[]): number[] {
  const spaces: number[] = []
  games.forEach(({ section }, step) => {
    const stayed = (creature: number) => games[step - 1]?.section[creature] === section[creature]
    section.forEach((here, creature) => {
      if (here === OFF_MAP || stayed(creature)) return
      const taken = spaces.filter(
        (_, other) => section[other] === here && (stayed(other) || other < creature),
      )
      let space = 0
      while (taken.includes(space)) space++
      spaces[creature] = space
    })
  })
  return spaces
}

/** Those on the map at the last of `games`. */
export function piecesOf(games: readonly Game[], drawing: MapDrawing): CreatureToken[] {
  const game = games[games.length - 1]
  const { creatures, heroCount, level } = game.mission
  const tokens = tokensOf(level).creatures
  const spaces = spacesAfter(games)
  return creatures.flatMap(({ name }, creature) => {
    if (game.section[creature] === OFF_MAP) return []
    return {
      ...tokens.get(name)!,
      creature,
      section: game.section[creature],
      badge: String(game.health[creature]),
      hollow: creature < heroCount && game.outcome === 'playing' && isSpent(game, creature),
      centre: standingPlace(drawing.cards[game.section[creature]], spaces[creature]),
    }
  })
}
