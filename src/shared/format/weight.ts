import { memoize } from '../base/memoize'
import { encoded } from '../base/text'
/** What a value adds to a file, as the reader's limits count it. */
interface Weight {
  values: number
  nesting: number
  /** At least its size in the stable form. */
  bytes: number
}

const PUNCTUATION = 12

const byteLength = (text: string) => (/[^ -~]/.test(text) ? encoded(text).length : text.length)

export const weigh = (value: unknown): Weight =>
  typeof value === 'object' && value !== null
    ? weighParts(value)
    : { values: 1, nesting: 0, bytes: byteLength(JSON.stringify(value)) }

// An edit leaves most of a level the very same objects, so most of it is weighed only once.
const weighParts = memoize((value: object): Weight => {
  const weight = { values: 1, nesting: 1, bytes: PUNCTUATION }
  for (const [key, child] of Object.entries(value)) {
    if (child === undefined) continue
    const { values, nesting, bytes } = weigh(child)
    weight.values += values
    weight.nesting = Math.max(weight.nesting, nesting + 1)
    weight.bytes += bytes + key.length + PUNCTUATION
  }
  return weight
})
