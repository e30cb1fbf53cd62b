import type * as z from 'zod'
import type { MapDrawing } from '../drawing/map-drawing'
import type { Figure } from '../drawing/shapes'
import type { Format } from '../format/validate'
import type { LevelMap } from '../map/schema'
import type { GameRecord } from './heading'

/** Something for each game, by its id. The first is the game that the app is for. */
export type Rulesets<Part = RulesetFormat> = Readonly<Record<string, Part>>

export type Measure = [amount: number, limit: number, what: string]

/** What the levels of every ruleset have. */
export interface AnyLevel {
  format: number
  ruleset: string
  title: string
  author?: string
  /** Its place in a series, such as a campaign. */
  number?: number
  // These four are Markdown.
  briefing?: string
  specialRules?: string
  victory?: string
  defeat?: string
  map: LevelMap
}

export interface AnyAction {
  do: string
  note?: string
}

/** What the saved games of every ruleset have. */
export interface AnySavedGame extends GameRecord {
  format: number
  ruleset: string
  seed?: number
  heroes?: string[]
  /** From a campaign's last level, in a ruleset that hands something on. */
  carried?: unknown
  rolls?: string[]
  actions: AnyAction[]
  level?: AnyLevel
}

/** What files and undo know of a game. */
export interface RulesetFormat<
  Level extends AnyLevel = AnyLevel,
  Saved extends AnySavedGame = AnySavedGame,
> {
  id: Level['ruleset']
  name: string
  /** What the game calls things, in the singular. `deck` is the look of that name. */
  words: { level: string; section: string; link: string; round: string; deck: string }
  levelSchema: z.ZodType<Level> & Pick<z.ZodObject, 'shape'>
  gameSchema: z.ZodType<Saved>
  newLevel(): Level
  /** The level with its ids and references spelt as they will be when its file is next opened. */
  wellSpelt(level: Level): Level
  /** The lowest format that holds it, where that can be more than the first. */
  formatOf?(level: Level): Format
  gameFormatOf?(game: Saved): Format
  /** How much it holds of what is limited, beyond the map. */
  measures(level: Level): Measure[]
}

/** How a game's levels look. */
export interface Drawing<Level extends AnyLevel = AnyLevel> {
  /** The map, with whatever never moves. */
  drawLevel(level: Level): MapDrawing
  /** The whole level as it is set up. */
  levelFigures(level: Level): Figure[]
}

/** What to call the levels of a campaign: their game's own word, if they all have the same. */
export function levelWordOf(rulesets: Rulesets, levels: readonly AnyLevel[]): string {
  const [word = 'level', ...others] = new Set(levels.map((it) => rulesets[it.ruleset].words.level))
  return others.length > 0 ? 'level' : word
}
