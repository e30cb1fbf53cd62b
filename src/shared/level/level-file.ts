import * as z from 'zod'
import { mustBe } from '../format/file-kind'
import { readJson, type Json } from '../format/json'
import { fileText } from '../format/stable-json'
import { FORMAT, validate } from '../format/validate'
import { rulesetOf } from '../registry/rulesets'
import type { AnyLevel } from './ruleset'
import { rulesetIn } from './ruleset-in'

export const LEVEL_EXTENSION = '.s47.json'

export interface ReadLevel {
  level: AnyLevel
  /** Comments do not survive a save, so the designer is told first. */
  hasComments: boolean
}

/** @throws FileError naming the file, the line and the cause. */
export function readLevel(bytes: Uint8Array, file: string): ReadLevel {
  return levelFrom(readJson(bytes, file), file)
}

export function levelFrom(json: Json, file: string): ReadLevel {
  mustBe('level', json, file)
  const { levelSchema, wellSpelt } = rulesetIn(json, file, 'level')
  const level = wellSpelt(validate(levelSchema, json, file, 'level'))
  return { level, hasComments: json.hasComments }
}

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0

/** The level as its file will give it back. Parsing puts the keys in the format's order. */
export function asWritten(level: AnyLevel): AnyLevel {
  const { levelSchema, wellSpelt, formatOf } = rulesetOf(level)
  return wellSpelt(levelSchema.parse({ ...level, format: formatOf?.(level) ?? FORMAT }))
}

/** The level's stable form. @throws FileError if that would not open. */
export function writeLevel(level: AnyLevel): string {
  const { levelSchema } = rulesetOf(level)
  // A list that is not empty by default must say that it is empty.
  const goesWithoutSaying = (key: string, value: unknown) =>
    Object.hasOwn(levelSchema.shape, key) &&
    isEmptyList(value) &&
    isEmptyList(z.safeParse(levelSchema.shape[key], undefined).data ?? [])
  const filled = Object.entries(asWritten(level)).filter(
    ([key, value]) => !goesWithoutSaying(key, value),
  )
  return fileText(Object.fromEntries(filled), 'The level')
}
