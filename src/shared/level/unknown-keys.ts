import { closest, distance } from 'fastest-levenshtein'
import * as z from 'zod'
import { isObject } from './fields'
import type { Path } from './path'
import { warning, type Problem } from './problem'
import { describePath } from './validate'

/** A warning for each key that the format does not have, with the likeliest intended one. */
export function unknownKeys(schema: z.ZodType, root: unknown): Problem[] {
  const problems: Problem[] = []

  const walk = (node: z.core.$ZodType, value: unknown, path: Path): void => {
    if (typeof value !== 'object' || value === null) return
    if (node instanceof z.ZodObject && isObject(value)) {
      for (const [key, child] of Object.entries(value)) {
        if (Object.hasOwn(node.shape, key)) walk(node.shape[key], child, [...path, key])
        else problems.push(unknownKey(root, [...path, key], key, Object.keys(node.shape)))
      }
    } else if (node instanceof z.ZodArray && Array.isArray(value)) {
      value.forEach((item, index) => walk(node.element, item, [...path, index]))
    } else if (node instanceof z.ZodUnion) {
      const option = node.options.find((candidate) => z.safeParse(candidate, value).success)
      if (option) walk(option, value, path)
    } else if (node instanceof z.ZodPipe) {
      walk(node.out, value, path)
    } else if (
      node instanceof z.ZodOptional ||
      node instanceof z.ZodDefault ||
      node instanceof z.ZodLazy
    ) {
      walk(node.unwrap(), value, path)
    }
  }

  walk(schema, root, [])
  return problems
}

function unknownKey(root: unknown, path: Path, key: string, known: string[]): Problem {
  const start = key.slice(0, 40)
  const nearest = closest(start, known)
  const close =
    distance(start.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 2)
  const advice = close ? `: did you mean \`${nearest}\`?` : '. It is kept, but has no effect.'
  return warning('unknown-key', `Unknown key ${describePath(root, path)}${advice}`, path)
}
