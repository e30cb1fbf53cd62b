import type * as z from 'zod'
import type { Format } from '../format/validate'
import type { LevelMap } from '../map/schema'
import type { GameRecord } from './heading'
import type { Measure } from './within-limits'

export const RULESET_IDS = ['spaceship47', 'escape', 'smuggler'] as const
export type RulesetId = (typeof RULESET_IDS)[number]

/** What the levels of every ruleset have. */
export interface AnyLevel {
  format: number
  ruleset: RulesetId
  title: string
  briefing?: string
  map: LevelMap
}

export interface AnyAction {
  do: string
  note?: string
}

/** What the saved games of every ruleset have. */
export interface AnySavedGame extends GameRecord {
  format: number
  ruleset: RulesetId
  seed?: number
  heroes?: string[]
  /** From a campaign's last level, in a ruleset that hands something on. */
  carried?: unknown
  actions: AnyAction[]
  level?: AnyLevel
}

/** What files and undo know of a game. Editing, playing, analysing and printing each have a part of their own. */
export interface Ruleset<
  Level extends AnyLevel = AnyLevel,
  Saved extends AnySavedGame = AnySavedGame,
> {
  id: Level['ruleset']
  name: string
  /** What the game calls things, in the singular. */
  words: { level: string; section: string; link: string; round: string }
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
