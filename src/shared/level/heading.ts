import * as z from 'zod'
import { LIMITS, RANGES } from '../base/limits'
import { fields, textOfAtMost, whole } from '../format/fields'
import { format } from '../format/validate'

export const author = textOfAtMost(LIMITS.author).optional()
const story = textOfAtMost(LIMITS.story).optional()

/** The fields that a level of every ruleset begins with, in the order that they are written. */
export const headingOf = <Id extends string>(ruleset: Id) => ({
  $schema: z.string().optional(),
  format,
  ruleset: z.literal(ruleset),
  title: z.string(),
  author,
  briefing: z.string().optional(),
  specialRules: story,
  victory: story,
  defeat: story,
  number: whole(RANGES.levelNumber).optional(),
})

/** Likewise for a saved game. */
export const gameHeadingOf = <Id extends string>(ruleset: Id) => ({
  $schema: z.string().optional(),
  format,
  ruleset: z.literal(ruleset),
  seed: z.int({ error: 'must be a whole number' }).optional(),
})

const count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER })

/** What a saved game of every ruleset says of itself. */
export const gameRecord = fields({
  /** On the set-up, which has no action to hold it. */
  note: z.string().optional(),
  /** How many of its actions had been made when it was saved, if not all. */
  position: count.optional(),
  /** On steps that were taken back, and then played otherwise. */
  abandonedNotes: z
    .array(fields({ step: count, round: count.optional(), text: z.string() }))
    .optional(),
  /** It began as one of the bots' games. */
  watched: z.boolean().optional(),
  /** Where a win counts. `run` stands for one level of one player's way through that campaign. */
  campaign: fields({ title: z.string(), run: z.string() }).optional(),
  /** The order that it was played in, if the level has been relettered since. */
  sectionOrder: fields({ listed: z.array(z.string()), lettered: z.array(z.string()) }).optional(),
})

export type GameRecord = z.infer<typeof gameRecord>
