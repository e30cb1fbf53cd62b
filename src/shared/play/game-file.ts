import { FileError } from '../format/file-error'
import { mustBe } from '../format/file-kind'
import { readJson } from '../format/json'
import type { Problem } from '../format/problem'
import { fileText } from '../format/stable-json'
import { unknownKeys } from '../format/unknown-keys'
import { FORMAT, upgrade, validate } from '../format/validate'
import { asWritten, rulesetIn, writeLevel } from '../level/level-file'
import type { AnyLevel, AnySavedGame, Rulesets } from '../level/ruleset'

/**
 * Its actions' names are as written, until `speltFor` is given the level to play it on.
 * @throws FileError naming the file, the line and the cause.
 */
export function readGame(rulesets: Rulesets, bytes: Uint8Array, file: string): AnySavedGame {
  const json = readJson(bytes, file)
  mustBe('saved game', json, file)
  upgrade(json, file, 'level', ['level'])
  const { gameSchema } = rulesetIn(rulesets, json, file, 'saved game')
  return withLevelWellSpelt(rulesets, validate(gameSchema, json, file, 'saved game'))
}

/** A level that fills a file by itself is left out. @throws FileError if it still would not open. */
export function writeGame(rulesets: Rulesets, game: AnySavedGame): string {
  const { gameSchema, gameFormatOf } = rulesets[game.ruleset]
  const level = game.level && asWritten(rulesets, game.level)
  const format = Math.max(
    level?.format ?? FORMAT,
    gameFormatOf?.(game) ?? FORMAT,
    game.sectionOrder ? 2 : FORMAT,
  )
  try {
    return fileText(gameSchema.parse({ ...game, format, level }), 'The game')
  } catch (error) {
    if (!(error instanceof FileError && level)) throw error
    return writeGame(rulesets, { ...game, level: undefined })
  }
}

const withLevelWellSpelt = (rulesets: Rulesets, game: AnySavedGame): AnySavedGame =>
  game.level ? { ...game, level: rulesets[game.ruleset].wellSpelt(game.level) } : game

/** A mistyped `rolls` or `seed` would otherwise play a different game without a word. */
export const unknownKeysInGame = (rulesets: Rulesets, game: AnySavedGame): Problem[] =>
  unknownKeys(rulesets[game.ruleset].gameSchema, { ...game, level: undefined })

export function withoutBackground<Level extends AnyLevel>(level: Level): Level {
  const { background, ...map } = level.map
  return background ? { ...level, map } : level
}

/** Whether a saved game was played on some other version of this level. */
export function levelDiffers(rulesets: Rulesets, game: AnySavedGame, level: AnyLevel): boolean {
  if (!game.level) return false
  return (
    writeLevel(rulesets, withoutBackground(game.level)) !==
    writeLevel(rulesets, withoutBackground(level))
  )
}
