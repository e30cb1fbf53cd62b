import { savedGameSchema, type SavedGame } from '../rulesets/spaceship47/game-schema'
import { wellSpelt } from '../rulesets/spaceship47/references'
import type { Level } from '../rulesets/spaceship47/schema'
import { mustBe } from './file-kind'
import { readJson } from './json'
import { writeLevel } from './level-file'
import type { Problem } from './problem'
import { stableJson } from './stable-json'
import { unknownKeys } from './unknown-keys'
import { upgrade, validate } from './validate'

/**
 * Its actions' names are as written, until `speltFor` is given the level to play it on.
 * @throws FileError naming the file, the line and the cause.
 */
export function readGame(bytes: Uint8Array, file: string): SavedGame {
  const json = readJson(bytes, file)
  mustBe('saved game', json, file)
  upgrade(json, file, 'level', ['level'])
  return withLevelWellSpelt(validate(savedGameSchema, json, file, 'saved game'))
}

export const writeGame = (game: SavedGame): string =>
  stableJson(withLevelWellSpelt(savedGameSchema.parse(game)))

const withLevelWellSpelt = (game: SavedGame): SavedGame =>
  game.level ? { ...game, level: wellSpelt(game.level) } : game

/** A mistyped `rolls` or `seed` would otherwise play a different game without a word. */
export const unknownKeysInGame = (game: SavedGame): Problem[] =>
  unknownKeys(savedGameSchema, { ...game, level: undefined })

export function withoutBackground(level: Level): Level {
  const { background, ...map } = level.map
  return background ? { ...level, map } : level
}

/** Whether a saved game was played on some other version of this level. */
export function levelDiffers(game: SavedGame, level: Level): boolean {
  if (!game.level) return false
  return writeLevel(withoutBackground(game.level)) !== writeLevel(withoutBackground(level))
}
