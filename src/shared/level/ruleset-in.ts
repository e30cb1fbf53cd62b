import * as z from 'zod'
import { RULESET_IDS, type Ruleset } from '../rulesets/ruleset'
import { RULESETS } from '../rulesets/rulesets'
import { fields } from './fields'
import type { FileKind } from './file-kind'
import type { Json } from './json'
import { format, validate } from './validate'

const heading = fields({ format, ruleset: z.enum(RULESET_IDS) })

/** The ruleset that a level or a saved game names. @throws FileError */
export const rulesetIn = (json: Json, file: string, kind: FileKind): Ruleset =>
  RULESETS[validate(heading, json, file, kind).ruleset]
