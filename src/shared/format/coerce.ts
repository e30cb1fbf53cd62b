// Puts right what people type, before validation. All that it knows comes from the schema.
import * as z from 'zod'
import { memoize } from '../base/memoize'
import { HINTS, isObject } from './fields'
import { valueAt, type Path } from './path'
import { plain, speller } from './spelling'

type Node = z.core.$ZodType

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)$/

const mayBeAbsent = (node?: Node) => node instanceof z.ZodOptional || node instanceof z.ZodDefault

/** What describes `value`, without wrappers. A union is left only if no option is plainly meant. */
export function nodeFor(node: Node, value: unknown): Node {
  if (mayBeAbsent(node) || node instanceof z.ZodLazy) return nodeFor(node.unwrap(), value)
  const meant = HINTS.get(node)?.meant?.(value)
  if (typeof meant === 'object') return nodeFor(meant as Node, value)
  if (node instanceof z.ZodPipe) return meant ? node.out : nodeFor(node.out, value)
  const option = node instanceof z.ZodUnion ? optionFor(node, value) : undefined
  return option ? nodeFor(option, value) : node
}

function optionFor(union: z.ZodUnion, value: unknown): Node | undefined {
  if (!(union instanceof z.ZodDiscriminatedUnion)) {
    return union.options.find((option) => z.safeParse(option, value).success)
  }
  const key = union.def.discriminator
  const tag = isObject(value) ? value[key] : undefined
  if (typeof tag !== 'string') return undefined
  return (union.options as z.ZodObject[]).find(({ shape }) => spellerOf(shape[key])(tag))
}

const spellerOf = memoize((node: Node) => {
  const values = node instanceof z.ZodEnum ? node.options : [...(node as z.ZodLiteral).values]
  return speller(values.filter((value) => typeof value === 'string'))
})

/** `value` as the schema would have it. Lists and objects are changed in place. */
export function coerce(schema: Node, value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'object') return value
  if (isObject(value)) dropNulls(schema, value)
  const node = nodeFor(schema, value)
  if (typeof value === 'string') return coerceText(node, value)
  if (Array.isArray(value)) {
    value.forEach((item, index) => {
      const child = childOf(node, index)
      if (child) value[index] = coerce(child, item)
    })
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      const child = childOf(node, key)
      if (child) value[key] = coerce(child, value[key])
    }
  }
  return value
}

function childOf(node: Node, key: Path[number]): Node | undefined {
  if (typeof key === 'string') {
    return node instanceof z.ZodObject && Object.hasOwn(node.shape, key)
      ? node.shape[key]
      : undefined
  }
  if (node instanceof z.ZodTuple) return node.def.items[key]
  return node instanceof z.ZodArray ? node.element : undefined
}

/** The objects that a node may stand for: several, for a union. */
function objectsOf(node: Node): z.ZodObject[] {
  if (mayBeAbsent(node) || node instanceof z.ZodLazy) return objectsOf(node.unwrap())
  if (node instanceof z.ZodPipe) return objectsOf(node.out)
  if (node instanceof z.ZodUnion) return node.options.flatMap(objectsOf)
  return node instanceof z.ZodObject ? [node] : []
}

/** A null stands for an optional field, or for one that only another option of a union has. */
function dropNulls(schema: Node, object: Record<string, unknown>): void {
  for (const key of Object.keys(object)) {
    if (object[key] !== null) continue
    const fields = objectsOf(schema).map((option) => childOf(option, key))
    if (fields.some(Boolean) && fields.some((it) => !it || mayBeAbsent(it))) delete object[key]
  }
}

/** The number that a text spells in plain digits. Anything else comes back as it is. */
export function asNumber(value: unknown): unknown {
  const isDecimal = typeof value === 'string' && value.length < 40 && DECIMAL.test(value.trim())
  return isDecimal ? Number(value) : value
}

function coerceText(node: Node, text: string): unknown {
  if (node instanceof z.ZodString) return HINTS.get(node)?.tidy?.(text) ?? text
  if (node instanceof z.ZodNumber) return asNumber(text)
  if (node instanceof z.ZodBoolean) {
    return ['true', 'false'].includes(plain(text)) ? plain(text) === 'true' : text
  }
  if (node instanceof z.ZodLiteral && node.values.has(asNumber(text) as number)) {
    return asNumber(text)
  }
  const isKeyword = node instanceof z.ZodEnum || node instanceof z.ZodLiteral
  return (isKeyword && spellerOf(node)(text)) || text
}

/** What describes the value at `path`, which need not be there. */
export function nodeAt(schema: Node, root: unknown, path: Path): Node | undefined {
  let node: Node | undefined = nodeFor(schema, root)
  for (let depth = 0; node && depth < path.length; depth++) {
    const child = childOf(node, path[depth])
    node = child && nodeFor(child, valueAt(root, path.slice(0, depth + 1)))
  }
  return node
}

/** The keys that the object at `path` may have. */
export function keysAt(schema: Node, root: unknown, path: Path): string[] {
  const node = nodeAt(schema, root, path)
  return node ? objectsOf(node).flatMap(({ shape }) => Object.keys(shape)) : []
}
