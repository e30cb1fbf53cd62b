// What the window and the command know of a game's cast table.
import { groupBy } from '../base/lists'
import { listed } from '../base/text'
import { EditError } from '../format/edits'
import { plain } from '../format/spelling'
import type { AnyLevel, RulesetFormat, Rulesets } from '../level/ruleset'

export const ALL_LEVELS = 'All levels'

/** A level of a campaign, or one by itself. */
export interface CastLevel<Level = AnyLevel> {
  level: Level
  path: string
}

export interface Cast<Level extends AnyLevel = AnyLevel> {
  toCsv(levels: readonly CastLevel<Level>[]): string
  /** `notes` say what in the file was left out. @throws FileError naming the row and column. */
  fromCsv(
    levels: readonly CastLevel<Level>[],
    bytes: Uint8Array,
    file: string,
  ): { levels: Level[]; notes: string[] }
  changes(before: Level, after: Level): { text: string }[]
}

/** What the table calls each level: its title, unless that would not tell it from the others. */
export function labelsOf(levels: readonly CastLevel[]): string[] {
  const titles = groupBy(['', ALL_LEVELS, ...levels.map(({ level }) => level.title)], plain)
  return levels.map(({ level: { title }, path }) =>
    titles.get(plain(title))!.length > 1 ? path : title.trim(),
  )
}

/** The first game among the levels that has a cast table, and its levels. @throws EditError */
export function withCast<
  Game extends RulesetFormat & { cast?: Cast },
  Listed extends { level: AnyLevel },
>(rulesets: Rulesets<Game>, all: readonly Listed[]) {
  const game = all.map(({ level }) => rulesets[level.ruleset]).find(({ cast }) => cast)
  if (game) return { game, levels: all.filter(({ level }) => level.ruleset === game.id) }
  const names = Object.values(rulesets).flatMap(({ cast, name }) => (cast ? name : []))
  throw new EditError(`Only ${listed(names)} levels have a cast table, and there is none here.`)
}
