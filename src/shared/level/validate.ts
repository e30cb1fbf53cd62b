import type * as z from 'zod'
import { clipped, listed } from '../text'
import { isObject, parseUntilWrong } from './fields'
import { FileError } from './file-error'
import type { Json } from './json'
import { valueAt, type Path } from './path'

export const FORMAT = 1

/** Checks a file's shape, and names the line and the cause of the first thing wrong. */
export function validate<T>(schema: z.ZodType<T>, json: Json, file: string, what: string): T {
  const { value } = json
  if (!isObject(value) || !('format' in value)) {
    throw new FileError(file, `This is not a ${what}: it has no \`format\`.`, json.lineOf([]))
  }
  if (typeof value.format === 'number' && value.format > FORMAT) {
    const reason = `A newer version of the editor made this file (format ${value.format}). Update to open it.`
    throw new FileError(file, reason, json.lineOf(['format']))
  }
  const result = parseUntilWrong(schema, value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new FileError(file, describeIssue(issue, value), json.lineOf(issue.path as Path))
}

export function describeIssue(issue: z.core.$ZodIssue, root: unknown): string {
  const path = issue.path as Path
  const found = valueAt(root, path)
  const subject = describePath(root, path)
  if (found === undefined) return `${subject} is missing.`
  const rule = demand(issue)
  const shows = (typeof found !== 'object' || found === null) && /^must (?!not )/.test(rule)
  return `${subject} ${rule}${shows ? `, not ${brief(found)}` : ''}.`
}

const TYPES: Record<string, string> = {
  string: 'text in double quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'a set of fields in { }',
}

function demand(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_value') return mustBeOneOf(issue.values)
  if (issue.code === 'invalid_type' && issue.expected in TYPES) {
    return `must be ${TYPES[issue.expected]}`
  }
  return issue.message
}

export function mustBeOneOf(values: readonly unknown[]): string {
  return `must be ${listed(values.map(brief), 'or')}`
}

const brief = (value: unknown) => clipped(JSON.stringify(value), 40)

/** "`spaces` in `sections` entry 3 (C)". */
export function describePath(root: unknown, path: Path): string {
  const parts: string[] = []
  path.forEach((key, depth) => {
    if (typeof key === 'string') return void parts.push(`\`${key}\``)
    const entry = valueAt(root, path.slice(0, depth + 1))
    const label = isObject(entry) ? (entry.id ?? entry.name) : undefined
    const named = typeof label === 'string' && label.trim() ? ` (${clipped(label, 40)})` : ''
    if (typeof path[depth - 1] === 'number') parts.push(`entry ${key + 1}${named}`)
    else parts[parts.length - 1] += ` entry ${key + 1}${named}`
  })
  return parts.slice(-3).reverse().join(' in ')
}
