import type { AnyLevel, AnySavedGame } from '../rulesets/ruleset'
import { rulesetOf } from '../rulesets/rulesets'
import { mustBe } from './file-kind'
import { readJson } from './json'
import { writeLevel } from './level-file'
import type { Problem } from './problem'
import { rulesetIn } from './ruleset-in'
import { stableJson } from './stable-json'
import { unknownKeys } from './unknown-keys'
import { upgrade, validate } from './validate'

/**
 * Its actions' names are as written, until `speltFor` is given the level to play it on.
 * @throws FileError naming the file, the line and the cause.
 */
export function readGame(bytes: Uint8Array, file: string): AnySavedGame {
  const json = readJson(bytes, file)
  mustBe('saved game', json, file)
  upgrade(json, file, 'level', ['level'])
  const { gameSchema } = rulesetIn(json, file, 'saved game')
  return withLevelWellSpelt(validate(gameSchema, json, file, 'saved game'))
}

export const writeGame = (game: AnySavedGame): string =>
  stableJson(withLevelWellSpelt(rulesetOf(game).gameSchema.parse(game)))

const withLevelWellSpelt = (game: AnySavedGame): AnySavedGame =>
  game.level ? { ...game, level: rulesetOf(game).wellSpelt(game.level) } : game

/** A mistyped `rolls` or `seed` would otherwise play a different game without a word. */
export const unknownKeysInGame = (game: AnySavedGame): Problem[] =>
  unknownKeys(rulesetOf(game).gameSchema, { ...game, level: undefined })

export function withoutBackground<Level extends AnyLevel>(level: Level): Level {
  const { background, ...map } = level.map
  return background ? { ...level, map } : level
}

/** Whether a saved game was played on some other version of this level. */
export function levelDiffers(game: AnySavedGame, level: AnyLevel): boolean {
  if (!game.level) return false
  return writeLevel(withoutBackground(game.level)) !== writeLevel(withoutBackground(level))
}
