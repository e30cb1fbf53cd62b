import * as z from 'zod'
import { fields } from '../format/fields'
import { mustBe, type FileKind } from '../format/file-kind'
import { readJson, type Json } from '../format/json'
import { fileText } from '../format/stable-json'
import { format, FORMAT, validate } from '../format/validate'
import type { AnyLevel, Rulesets } from './ruleset'

export interface ReadLevel {
  level: AnyLevel
  /** Comments do not survive a save, so the designer is told first. */
  hasComments: boolean
}

/** @throws FileError naming the file, the line and the cause. */
export function readLevel(rulesets: Rulesets, bytes: Uint8Array, file: string): ReadLevel {
  return levelFrom(rulesets, readJson(bytes, file), file)
}

export function levelFrom(rulesets: Rulesets, json: Json, file: string): ReadLevel {
  mustBe('level', json, file)
  const { levelSchema, wellSpelt } = rulesetIn(rulesets, json, file, 'level')
  const level = wellSpelt(validate(levelSchema, json, file, 'level'))
  return { level, hasComments: json.hasComments }
}

/** The ruleset that a level or a saved game names. @throws FileError */
export function rulesetIn(rulesets: Rulesets, json: Json, file: string, kind: FileKind) {
  const heading = fields({ format, ruleset: z.enum(Object.keys(rulesets)) })
  return rulesets[validate(heading, json, file, kind).ruleset]
}

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0

/** The level as its file will give it back. Parsing puts the keys in the format's order. */
export function asWritten(rulesets: Rulesets, level: AnyLevel): AnyLevel {
  const { levelSchema, wellSpelt, formatOf } = rulesets[level.ruleset]
  return wellSpelt(levelSchema.parse({ ...level, format: formatOf?.(level) ?? FORMAT }))
}

/** The level's stable form. @throws FileError if that would not open. */
export function writeLevel(rulesets: Rulesets, level: AnyLevel): string {
  const { levelSchema } = rulesets[level.ruleset]
  // A list that is not empty by default must say that it is empty.
  const goesWithoutSaying = (key: string, value: unknown) =>
    Object.hasOwn(levelSchema.shape, key) &&
    isEmptyList(value) &&
    isEmptyList(z.safeParse(levelSchema.shape[key], undefined).data ?? [])
  const filled = Object.entries(asWritten(rulesets, level)).filter(
    ([key, value]) => !goesWithoutSaying(key, value),
  )
  return fileText(Object.fromEntries(filled), 'The level')
}
