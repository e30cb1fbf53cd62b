import * as z from 'zod'
import { capitalised, clipped, listed } from '../base/text'
import { asNumber, coerce, keysAt } from './coerce'
import { isObject, parseUntilWrong } from './fields'
import { FileError } from './file-error'
import type { FileKind } from './file-kind'
import type { Json } from './json'
import { migrate } from './migrations'
import { valueAt, type Path } from './path'
import { likelyKey } from './spelling'

/** Each adds to the one before. A file is written in the lowest that holds it. */
export const FORMATS = [1, 2] as const
export type Format = (typeof FORMATS)[number]

/** That of a file that uses nothing newer. */
export const FORMAT = 1

export const format = z.literal(FORMATS)

/** Brings the file at `path` up to the present format. A saved game holds one within itself. */
export function upgrade(json: Json, file: string, kind: FileKind, path: Path = []): void {
  const content = valueAt(json.value, path)
  if (!isObject(content)) return
  content.format = asNumber(content.format)
  if (Number.isInteger(content.format) && (content.format as number) > Math.max(...FORMATS)) {
    const reason = `A newer version of the editor made this file (format ${content.format}). Update to open it.`
    throw new FileError(file, reason, json.lineOf([...path, 'format']))
  }
  migrate(content, kind)
}

/** Checks a file's shape, and names the line and the cause of the first thing wrong. */
export function validate<T>(schema: z.ZodType<T>, json: Json, file: string, kind: FileKind): T {
  const { value } = json
  if (!isObject(value) || !('format' in value)) {
    const advice = slipFor(schema, value, ['format'])?.advice ?? ''
    const reason = `This is not a ${kind}: it has no \`format\`.${advice}`
    throw new FileError(file, reason, json.lineOf([]))
  }
  upgrade(json, file, kind)
  return checkShape(schema, json, file)
}

/** The same for another program's file, whose `format` is not ours. */
export function checkShape<T>(schema: z.ZodType<T>, json: Json, file: string): T {
  const { value } = json
  const result = parseUntilWrong(schema, coerce(schema, value))
  if (result.success) return result.data
  const [issue] = result.error.issues
  const slip = slipFor(schema, value, issue.path as Path)
  const reason = capitalised(describeIssue(issue, value)) + (slip?.advice ?? '')
  throw new FileError(file, reason, json.lineOf(slip?.path ?? (issue.path as Path)))
}

/** The mistyped key, if any, that was meant for the missing one at `path`. */
function slipFor(schema: z.ZodType, root: unknown, path: Path) {
  const [place, missing] = [path.slice(0, -1), path.at(-1)]
  const holder = valueAt(root, place)
  if (!isObject(holder) || typeof missing !== 'string' || missing in holder) return undefined
  const known = keysAt(schema, root, place)
  const key = Object.keys(holder)
    .slice(0, 100)
    .find((each) => !known.includes(each) && likelyKey(each, known) === missing)
  if (key === undefined) return undefined
  const advice = ` Unknown key \`${clipped(key, 40)}\`: did you mean \`${missing}\`?`
  return { path: [...place, key], advice }
}

function describeIssue(issue: z.core.$ZodIssue, root: unknown): string {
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
    if (typeof key === 'string') return void parts.push(`\`${clipped(key, 40)}\``)
    const entry = valueAt(root, path.slice(0, depth + 1))
    const label = isObject(entry) ? (entry.id ?? entry.name) : undefined
    const named = typeof label === 'string' && label.trim() ? ` (${clipped(label, 40)})` : ''
    if (typeof path[depth - 1] === 'number') parts.push(`entry ${key + 1}${named}`)
    else parts[parts.length - 1] += ` entry ${key + 1}${named}`
  })
  return parts.slice(-3).reverse().join(' in ')
}
