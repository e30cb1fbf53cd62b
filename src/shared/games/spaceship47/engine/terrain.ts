// Fire, cover, traps and the like, which lie on sections.
import type { Pool } from '../../../base/dice/roll'
import { listed } from '../../../base/text'
import { letterOrderOf } from '../../../map/section-order'
import { pickEntry, rollDice } from './context'
import { OFF_MAP, type ActionContext, type Game } from './game'
import { creaturesIn, hasTerrain, sectionsWith } from './position'
import { hurt } from './health'

export function setTerrain(
  context: ActionContext,
  terrain: number,
  section: number,
  isPlaced: boolean,
): void {
  const { game } = context
  if (hasTerrain(game, terrain, section) === isPlaced) return
  game.terrain[terrain * game.crowd.length + section] = Number(isPlaced)
  if (game.mission.terrain[terrain].cover) updateCover(game)
  context.report?.({ kind: 'terrain', terrain, section, isPlaced })
}

export function updateCover(game: Game): void {
  const covered = game.mission.terrain.flatMap(({ cover }, terrain) =>
    cover ? sectionsWith(game, terrain) : [],
  )
  game.routes = game.routes.withCover([...new Set(covered)].sort((a, b) => a - b))
}

/** Where it could spread to next, in letter order. */
export function spreadsTo(game: Game, terrain: number): number[] {
  const { board, level } = game.mission
  const near = new Set(sectionsWith(game, terrain).flatMap((it) => game.routes.joined(it)))
  const byLetter = letterOrderOf(level.map)
  return [...near]
    .filter((section) => !hasTerrain(game, terrain, section))
    .sort((a, b) => byLetter(board.ids[a], board.ids[b]))
}

/** The first part of the end of a round. */
export function terrainActs(context: ActionContext): void {
  const { game } = context
  const { ids } = game.mission.board
  game.mission.terrain.forEach(({ name, damage, spreads }, terrain) => {
    for (const creature of damage ? creaturesIn(game, sectionsWith(game, terrain)) : []) {
      context.report?.({ kind: 'exposure', creature, terrain })
      hurt(context, creature, damage!)
    }
    const options = spreads ? spreadsTo(game, terrain) : []
    if (options.length === 0) return
    const places = options.map((section) => ids[section])
    const section =
      options[pickEntry(context, places, () => `${name} spreads to ${listed(places, 'or')}`)]
    context.report?.({ kind: 'spread', terrain, section, options })
    setTerrain(context, terrain, section, true)
  })
}

/** For an enemy that has just entered a section by its own move. */
export function springTraps(context: ActionContext, enemy: number): void {
  const { game } = context
  const { terrain: all } = game.mission
  const section = game.section[enemy]
  for (let terrain = 0; terrain < all.length; terrain++) {
    const { trap } = all[terrain]
    if (!trap || !hasTerrain(game, terrain, section)) continue
    if (game.section[enemy] !== OFF_MAP) {
      context.report?.({ kind: 'exposure', creature: enemy, terrain })
      hurt(context, enemy, trap)
    }
    setTerrain(context, terrain, section, false)
  }
}

export const clearable = (game: Game, hero: number, terrain: number): number[] =>
  game.mission.terrain[terrain].clear
    ? game.routes.withJoined(game.section[hero]).filter((it) => hasTerrain(game, terrain, it))
    : []

export function clearRefusal(
  game: Game,
  hero: number,
  terrain: number,
  section: number,
): string | undefined {
  if (clearable(game, hero, terrain).includes(section)) return undefined
  const { board, creatures } = game.mission
  const [{ name, clear }, there] = [game.mission.terrain[terrain], board.ids[section]]
  if (!clear) return `${name} cannot be cleared.`
  if (!hasTerrain(game, terrain, section)) return `There is no ${name} in ${there}.`
  return `${creatures[hero].name} must be in ${there}, or in a section joined to it.`
}

export function clearPool({ mission }: Game, hero: number, terrain: number): Pool {
  const { attribute, difficulty } = mission.terrain[terrain].clear!
  return { black: mission.heroes[hero].card[attribute], white: 0, red: difficulty }
}

export function clear(
  context: ActionContext,
  hero: number,
  terrain: number,
  section: number,
): void {
  const { game } = context
  const { attribute } = game.mission.terrain[terrain].clear!
  const roll = rollDice(context, attribute, clearPool(game, hero, terrain))
  context.report?.({ kind: 'clearing', hero, terrain, section, roll })
  if (roll.result !== 'failure') setTerrain(context, terrain, section, false)
}
