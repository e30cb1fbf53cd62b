import { levelSchema, type Level } from '../rulesets/spaceship47/schema'
import { isObject } from './fields'
import { FileError } from './file-error'
import { readJson, type Json } from './json'
import { stableJson } from './stable-json'
import { validate } from './validate'

export const LEVEL_EXTENSION = '.s47.json'

export interface ReadLevel {
  level: Level
  /** Comments do not survive a save, so the designer is told first. */
  hasComments: boolean
}

/** @throws FileError naming the file, the line and the cause. */
export function readLevel(bytes: Uint8Array, file: string): ReadLevel {
  return levelFrom(readJson(bytes, file), file)
}

export function levelFrom(json: Json, file: string): ReadLevel {
  if (isObject(json.value) && 'levels' in json.value && !('map' in json.value)) {
    throw new FileError(file, 'This is a campaign, not a level.')
  }
  if (isObject(json.value) && 'actions' in json.value && !('map' in json.value)) {
    throw new FileError(file, 'This is a saved game, not a level.')
  }
  return { level: validate(levelSchema, json, file, 'level'), hasComments: json.hasComments }
}

/** The level's stable form. Parsing puts the keys in the format's order. */
export function writeLevel(level: Level): string {
  const filled = Object.entries(levelSchema.parse(level)).filter(
    ([key, value]) => !(key in levelSchema.shape && Array.isArray(value) && value.length === 0),
  )
  return stableJson(Object.fromEntries(filled))
}
