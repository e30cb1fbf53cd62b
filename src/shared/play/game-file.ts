import { FileError } from '../format/file-error'
import { mustBe } from '../format/file-kind'
import { readJson } from '../format/json'
import type { Problem } from '../format/problem'
import { fileText } from '../format/stable-json'
import { unknownKeys } from '../format/unknown-keys'
import { FORMAT, upgrade, validate } from '../format/validate'
import { asWritten, rulesetIn, writeLevel } from '../level/level-file'
import type { AnyLevel, AnySavedGame, Rulesets } from '../level/ruleset'
import type { AnyTimeline, PlayRules } from './play-rules'

/**
 * Its actions' names are as written, until `speltFor` is given the level to play it on.
 * @throws FileError naming the file, the line and the cause.
 */
export function readGame(rulesets: Rulesets, bytes: Uint8Array, file: string): AnySavedGame {
  const json = readJson(bytes, file)
  mustBe('saved game', json, file)
  upgrade(json, file, 'level', ['level'])
  const { gameSchema, wellSpelt } = rulesetIn(rulesets, json, file, 'saved game')
  const game = validate(gameSchema, json, file, 'saved game')
  return game.level ? { ...game, level: wellSpelt(game.level) } : game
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

/** A mistyped `rolls` or `seed` would otherwise play a different game without a word. */
export const unknownKeysInGame = (rulesets: Rulesets, game: AnySavedGame): Problem[] =>
  unknownKeys(rulesets[game.ruleset].gameSchema, { ...game, level: undefined })

export function withoutBackground<Level extends AnyLevel>(level: Level): Level {
  const { background, ...map } = level.map
  return background ? { ...level, map } : level
}

/** Whether a saved game was played on some other version of this level. */
export function levelDiffers(
  rulesets: Rulesets,
  game: Pick<AnySavedGame, 'level'>,
  level: AnyLevel,
): boolean {
  const textOf = (it: AnyLevel) => writeLevel(rulesets, withoutBackground(it))
  return !!game.level && textOf(game.level) !== textOf(level)
}

/** Step 0 is the set-up. */
export const noteAt = (saved: AnySavedGame, step: number): string | undefined =>
  step === 0 ? saved.note : saved.actions[step - 1].note

/** The game's file. Its level's picture has no part in play. */
export const gameFile = (rulesets: Rulesets, saved: AnySavedGame): string =>
  writeGame(rulesets, { ...saved, level: saved.level && withoutBackground(saved.level) })

/** The log up to the timeline's present step, with the game's notes. */
export function logOf(rules: PlayRules, saved: AnySavedGame, timeline: AnyTimeline): string {
  const steps = timeline.past.map(({ game, events }, step) => {
    const note = noteAt(saved, step)
    return rules.logText(game, events) + (note ? `    Note: ${note}\n` : '')
  })
  const abandoned = (saved.abandonedNotes ?? []).map(
    ({ step, text }) => `Note on step ${step} of an abandoned line: ${text}\n`,
  )
  return [...steps, ...abandoned].join('')
}

/** Why the game cannot be replayed on that level at all, if it cannot. */
export function rulesetClash(
  rulesets: Rulesets,
  saved: AnySavedGame,
  level: AnyLevel,
  called: string,
) {
  if (saved.ruleset === level.ruleset) return undefined
  return `This is a game of ${rulesets[saved.ruleset].name}, but ${called} is for ${rulesets[level.ruleset].name}.`
}
