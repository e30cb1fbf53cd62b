import * as z from 'zod'
import { fields } from '../format/fields'
import type { FileKind } from '../format/file-kind'
import type { Json } from '../format/json'
import { format, validate } from '../format/validate'
import { RULESETS } from '../registry/rulesets'
import { RULESET_IDS, type Ruleset } from './ruleset'

const heading = fields({ format, ruleset: z.enum(RULESET_IDS) })

/** The ruleset that a level or a saved game names. @throws FileError */
export const rulesetIn = (json: Json, file: string, kind: FileKind): Ruleset =>
  RULESETS[validate(heading, json, file, kind).ruleset]
