import * as z from 'zod'
import { nodeFor } from './coerce'
import { isObject, parseUntilWrong } from './fields'
import { valueAt, type Path } from './path'
import { removing, warning, type Fix, type Problem } from './problem'
import { likelyKey } from './spelling'
import { describePath } from './validate'

/** A warning for each key that the format does not have, with the likeliest intended one. */
export function unknownKeys(schema: z.ZodType, root: unknown): Problem[] {
  const problems: Problem[] = []

  const walk = (wrapped: z.core.$ZodType, value: unknown, path: Path): void => {
    if (typeof value !== 'object' || value === null) return
    const node = nodeFor(wrapped, value)
    if (node instanceof z.ZodObject && isObject(value)) {
      for (const [key, child] of Object.entries(value)) {
        if (Object.hasOwn(node.shape, key)) walk(node.shape[key], child, [...path, key])
        else problems.push(unknownKey(root, [...path, key], key, node.shape))
      }
    } else if (node instanceof z.ZodArray && Array.isArray(value)) {
      value.forEach((item, index) => walk(node.element, item, [...path, index]))
    }
  }

  walk(schema, root, [])
  return problems
}

function unknownKey(root: unknown, path: Path, key: string, shape: z.ZodRawShape): Problem {
  const nearest = likelyKey(key, Object.keys(shape))
  const advice = nearest ? `: did you mean \`${nearest}\`?` : '. It is kept, but has no effect.'
  const message = `Unknown key ${describePath(root, path)}${advice}`
  const fix = nearest ? renaming(root, path, nearest, shape[nearest] as z.ZodType) : undefined
  return warning('unknown-key', message, path, { field: key }, fix ?? removing('Remove it', path))
}

/** Only where the value suits the key, and nothing is written over. */
function renaming(root: unknown, path: Path, key: string, schema: z.ZodType): Fix | undefined {
  const meant = [...path.slice(0, -1), key]
  const present = valueAt(root, meant)
  const isFree = present === undefined || (Array.isArray(present) && present.length === 0)
  const { success, data } = parseUntilWrong(schema, valueAt(root, path))
  if (!isFree || !success) return undefined
  return { label: `Change it to ${key}`, changes: [{ path }, { path: meant, value: data }] }
}
