import { distance, type Point } from '@shared/base/geometry'
import { memoize, memoizeLatest } from '@shared/base/memoize'
import { standingPlace } from '@shared/drawing/card'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import { drawToken, tokenLabels, type Token } from '@shared/drawing/token'
import { withBarriers, type Barrier } from '@shared/games/spaceship47/drawing/link-looks'
import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { drawPatrols } from '@shared/games/spaceship47/drawing/patrols'
import { signsHeld } from '@shared/games/spaceship47/drawing/signs'
import { withTerrain } from '@shared/games/spaceship47/drawing/terrain'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { OFF_MAP, type Game } from '@shared/games/spaceship47/engine/game'
import { countOf, isSpent, sectionsWith, typeOf } from '@shared/games/spaceship47/engine/position'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { withoutSecrets } from '@shared/games/spaceship47/print/secrets'
import type { Routes } from '@shared/map/routes'

export interface CreatureToken extends Token {
  creature: number
  section: number
  centre: Point
}

const knownOf = memoize(withoutSecrets)

/** The level is drawn once for a whole game. A secret reserve's patrol is left out. */
const drawerOf = memoize((level: Level) => {
  const known = knownOf(level)
  const drawing = drawLevel(known)
  return memoizeLatest((routes: Routes) =>
    drawing.trails ? { ...drawing, ...drawPatrols(known, drawing, routes) } : drawing,
  )
})

export const barriersOf = ({ routes }: Game): Barrier[] =>
  routes.states.map((state) => ({ state, shut: 1 }))

/** The map with its doors, patrols and terrain as they are now. */
export function drawGame(game: Game, barriers = barriersOf(game)): MapDrawing {
  const { board, level } = game.mission
  const drawing = withBarriers(level, drawerOf(level)(game.routes), barriers)
  return withTerrain(level, drawing, (it) => sectionsWith(game, it).map((at) => board.ids[at]))
}

/** How a creature looks now. An enemy that has become another type keeps its label. */
export function tokenOf(game: Game, creature: number): Token {
  const { creatures, level } = game.mission
  const { name, type } = creatures[creature]
  const tokens = tokensOf(level)
  const own = tokens.creatures.get(name)!
  const isChanged = type !== undefined && game.type[creature] !== type
  const look = isChanged ? tokens.types.get(typeOf(game, creature).type.name)! : own
  return {
    ...look,
    label: own.label || (look.portrait ? '' : tokenLabels([name]).get(name)!),
    signs: signsHeld(level, (status) => countOf(game, creature, status)),
  }
}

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
  const { creatures, heroCount } = game.mission
  const spaces = spacesAfter(games)
  return creatures.flatMap((_, creature) => {
    if (game.section[creature] === OFF_MAP) return []
    return {
      ...tokenOf(game, creature),
      creature,
      section: game.section[creature],
      badge: String(game.health[creature]),
      hollow: creature < heroCount && game.outcome === 'playing' && isSpent(game, creature),
      centre: standingPlace(drawing.cards[game.section[creature]], spaces[creature]),
    }
  })
}

/** An ally who is not in the game yet, such as a prisoner. */
export const isWaiting = ({ section, health }: Game, hero: number): boolean =>
  section[hero] === OFF_MAP && health[hero] > 0

/** One whom only a secret can bring in, until it does. */
export function isSecret(game: Game, hero: number): boolean {
  const { level, creatures } = game.mission
  const isKnown = knownOf(level).allies.some(({ name }) => name === creatures[hero].name)
  return isWaiting(game, hero) && !isKnown
}

/** The allies who are waiting, in outline as on the sheet, each in a space that no piece has. */
export function waitingOf(game: Game, pieces: CreatureToken[], drawing: MapDrawing): Figure[] {
  const taken = pieces.map(({ centre }) => centre)
  return game.mission.heroes.flatMap((_, hero) => {
    if (!isWaiting(game, hero) || isSecret(game, hero)) return []
    const placeAt = (space: number) => standingPlace(drawing.cards[game.home[hero]], space)
    let space = 0
    while (space < taken.length && taken.some((it) => distance(it, placeAt(space)) < 1)) space++
    taken.push(placeAt(space))
    return drawToken({ ...tokenOf(game, hero), hollow: true }, placeAt(space))
  })
}
