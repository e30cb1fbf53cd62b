import * as z from 'zod'
import type { Range } from '../base/limits'
import { formatCount } from '../base/text'

// The window's content security policy forbids the compiled fast path.
z.config({ jitless: true })

/** Unknown keys are kept, so that they survive a save, but stay out of the type. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>
}

const between = ({ min, max }: Range) => `from ${formatCount(min)} to ${formatCount(max)}`

/** A check that ends the parse when it fails: see `parseUntilWrong`. */
export const must = (error: string) => ({ error, abort: true })

const FIRST_ISSUE_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true }

/** Gathering every issue of a file that is wrong throughout would overflow the stack. */
export function parseUntilWrong<T>(schema: z.ZodType<T>, value: unknown) {
  return schema.safeParse(value, FIRST_ISSUE_ONLY)
}

export function whole(range: Range) {
  const rule = must(`must be a whole number ${between(range)}`)
  return z.int(rule).min(range.min, rule).max(range.max, rule)
}

export function decimal(range: Range) {
  const rule = must(`must be a number ${between(range)}`)
  return z.number(rule).min(range.min, rule).max(range.max, rule)
}

export const name = z.string().regex(/\S/, must('must not be empty'))

export const textOfAtMost = (limit: number) =>
  z.string().max(limit, must(`is over the limit of ${formatCount(limit)} characters`))

/** The default of a list. */
export const none = () => []

export function listOfAtMost<Item extends z.ZodType>(item: Item, limit: number, what: string) {
  return z.array(item).max(limit, { error: `is over the limit of ${formatCount(limit)} ${what}` })
}

interface Hints {
  tidy?(text: string): string
  /** A schema or a message. The registry's types would take a `ZodType` apart. */
  meant?(value: unknown): object | string
}

/** What coercion needs to know of a schema. zod's global registry would put it in the JSON Schemas. */
export const HINTS = z.registry<Hints>()

/** Text that the reader passes through `tidy` first, such as an id with a stray space. */
export const tidied = (schema: z.ZodString, tidy: Hints['tidy']): z.ZodString =>
  schema.register(HINTS, { tidy })

/**
 * A union whose errors come from the one option that the author meant.
 * `meant` returns that option, or a message when it cannot tell.
 */
export function oneOf<const Options extends readonly z.ZodType[]>(
  options: Options,
  meant: (value: unknown) => Options[number] | string,
) {
  return z
    .unknown()
    .check(({ value, issues }) => {
      const option = meant(value)
      if (typeof option === 'string') issues.push({ code: 'custom', message: option, input: value })
      else issues.push(...(issuesOf(option, value) as z.core.$ZodRawIssue[]))
    })
    .pipe(z.union(options))
    .register(HINTS, { meant })
}

const issuesOf = (schema: z.ZodType, value: unknown) =>
  parseUntilWrong(schema, value).error?.issues ?? []

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The option named by the only one of their keys that `value` has. */
export function optionByKey<Option>(options: Record<string, Option>, value: unknown) {
  const present = Object.keys(options).filter((key) => isObject(value) && key in value)
  return present.length === 1 ? options[present[0]] : undefined
}
