import * as z from 'zod'
import { FORMAT } from './validate'

/** The fields that a level of every ruleset begins with, in the order that they are written. */
export const headingOf = <Id extends string>(ruleset: Id) => ({
  $schema: z.string().optional(),
  format: z.literal(FORMAT),
  ruleset: z.literal(ruleset),
  title: z.string(),
  briefing: z.string().optional(),
})
