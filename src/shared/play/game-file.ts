import { FileError } from '../format/file-error'
import { mustBe } from '../format/file-kind'
import { readJson } from '../format/json'
import type { Problem } from '../format/problem'
import { fileText } from '../format/stable-json'
import { unknownKeys } from '../format/unknown-keys'
import { FORMAT, upgrade, validate } from '../format/validate'
import { asWritten, writeLevel } from '../level/level-file'
import type { AnyLevel, AnySavedGame } from '../level/ruleset'
import { rulesetIn } from '../level/ruleset-in'
import { rulesetOf } from '../registry/rulesets'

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

/** A level that fills a file by itself is left out. @throws FileError if it still would not open. */
export function writeGame(game: AnySavedGame): string {
  const { gameSchema, gameFormatOf } = rulesetOf(game)
  const level = game.level && asWritten(game.level)
  const format = Math.max(
    level?.format ?? FORMAT,
    gameFormatOf?.(game) ?? FORMAT,
    game.sectionOrder ? 2 : FORMAT,
  )
  try {
    return fileText(gameSchema.parse({ ...game, format, level }), 'The game')
  } catch (error) {
    if (!(error instanceof FileError && level)) throw error
    return writeGame({ ...game, level: undefined })
  }
}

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
