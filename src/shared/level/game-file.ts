import { savedGameSchema, type SavedGame } from '../rulesets/spaceship47/game-schema'
import type { Level } from '../rulesets/spaceship47/schema'
import { isObject } from './fields'
import { FileError } from './file-error'
import { readJson } from './json'
import { writeLevel } from './level-file'
import { stableJson } from './stable-json'
import { validate } from './validate'

/** @throws FileError naming the file, the line and the cause. */
export function readGame(bytes: Uint8Array, file: string): SavedGame {
  const json = readJson(bytes, file)
  if (isObject(json.value) && 'map' in json.value && !('actions' in json.value)) {
    throw new FileError(file, 'This is a level, not a saved game.')
  }
  return validate(savedGameSchema, json, file, 'saved game')
}

export const writeGame = (game: SavedGame): string => stableJson(savedGameSchema.parse(game))

export function withoutBackground(level: Level): Level {
  const { background, ...map } = level.map
  return background ? { ...level, map } : level
}

/** Whether a saved game was played on some other version of this level. */
export function levelDiffers(game: SavedGame, level: Level): boolean {
  if (!game.level) return false
  return writeLevel(withoutBackground(game.level)) !== writeLevel(withoutBackground(level))
}
