// What a schema allows, and how much of that a file uses.
import { nodeFor } from '@shared/format/coerce'
import * as z from 'zod'

/** Every action has these, from one definition. */
const OF_ANY_ACTION = ['rolls', 'dice', 'note']

const isRefused = (field) => field.unwrap?.() instanceof z.ZodNever

const tagOf = ({ shape }) => shape.do?.value ?? shape.kind?.value

function partsOf(node): [string | undefined, z.ZodType][] {
  if (node instanceof z.ZodObject) return Object.entries(node.shape)
  if (node instanceof z.ZodUnion) return node.options.map((option) => [undefined, option])
  const inner = node instanceof z.ZodPipe ? node.out : node.unwrap?.()
  return inner ? [[undefined, inner]] : []
}

/** Each part of a schema once, with the first path that leads to it. */
function nodesOf(node, path: string[] = [], found = new Map<z.ZodType, string[]>()) {
  if (found.has(node)) return found
  const tag = node instanceof z.ZodObject && tagOf(node)
  found.set(node, tag ? [...path, `(${tag})`] : path)
  for (const [key, part] of partsOf(node))
    nodesOf(part, [...found.get(node), key ?? []].flat(), found)
  return found
}

/** Of all the fields in `schema`, those that none of the `contents` has. */
export function unusedFields(schema: z.ZodType, contents: unknown[]): string[] {
  const nodes = nodesOf(schema)
  const nameOf = (node, key) =>
    node.shape.do && OF_ANY_ACTION.includes(key)
      ? `actions.${key}`
      : [...nodes.get(node), key].join('.')
  const unused = new Set(
    [...nodes.keys()]
      .filter((node) => node instanceof z.ZodObject)
      .flatMap((node) =>
        Object.keys(node.shape)
          .filter((key) => !isRefused(node.shape[key]))
          .map((key) => nameOf(node, key)),
      ),
  )
  function visit(wrapped, value) {
    const node = nodeFor(wrapped, value)
    if (node instanceof z.ZodArray) for (const item of value) visit(node.element, item)
    if (!(node instanceof z.ZodObject)) return
    for (const key of Object.keys(node.shape).filter((it) => it in value)) {
      unused.delete(nameOf(node, key))
      visit(node.shape[key], value[key])
    }
  }
  for (const content of contents) visit(schema, content)
  return [...unused]
}

/** Each keyword that a field may hold, as "weapons.kind: melee". */
export const keywordsOf = (schema: z.ZodType): string[] =>
  [...nodesOf(schema)].flatMap(([node, path]) =>
    node instanceof z.ZodEnum ? node.options.map((word) => `${path.join('.')}: ${word}`) : [],
  )
