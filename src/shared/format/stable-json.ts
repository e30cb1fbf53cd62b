import { LIMITS } from '../base/limits'
import { encoded } from '../base/text'
import { isObject } from './fields'
import { FileError, unlessFileError } from './file-error'
import { readJson } from './json'

const WIDTH = 200

/** JSON laid out for reading and for small diffs: one section, link or Hero to a line. */
export function stableJson(value: object): string {
  return `${block(value, '', false)}\n`
}

/**
 * Text that the reader will open: `laidOut` or, if that is too long, the same with no layout.
 * @throws FileError if neither is within the limits.
 */
export function fileText(value: object, what: string, laidOut = stableJson(value)): string {
  const text = encoded(laidOut).length <= LIMITS.fileBytes ? laidOut : JSON.stringify(value)
  try {
    readJson(encoded(text), what)
    return text
  } catch (error) {
    throw new FileError(what, `Its file would not open again. ${unlessFileError(error).reason}`)
  }
}

function block(value: unknown, indent: string, isEntry: boolean): string {
  const line = inline(value)
  if (!spreads(value, line, isEntry)) return line
  const inner = `${indent}  `
  if (Array.isArray(value)) {
    const lines = value.map((item) => inner + block(item, inner, true))
    return `[\n${lines.join(',\n')}\n${indent}]`
  }
  const lines = entries(value as object).map(
    ([key, item]) => `${inner}${JSON.stringify(key)}: ${block(item, inner, false)}`,
  )
  return `{\n${lines.join(',\n')}\n${indent}}`
}

const holdsObjects = (value: unknown) => Array.isArray(value) && value.some(isObject)

function spreads(value: unknown, line: string, isEntry: boolean): boolean {
  if (Array.isArray(value)) {
    return !isEntry && value.some((item) => typeof item === 'object' && item !== null)
  }
  if (!isObject(value)) return false
  if (isEntry) return line.length > WIDTH && Object.values(value).some(holdsObjects)
  return line.length > WIDTH || Object.values(value).some(Array.isArray)
}

const entries = (value: object) => Object.entries(value).filter(([, item]) => item !== undefined)

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`
  if (!isObject(value)) return JSON.stringify(value)
  const parts = entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`)
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}'
}
