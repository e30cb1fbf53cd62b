export const LETTER_PATTERN = /^[\p{L}\p{N}]{1,4}$/u

/** A, B, … Z, AA, AB, … */
export function letterAt(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : letterAt(Math.floor(index / 26) - 1) + last
}

export function freeLetters(taken: Iterable<string>, count: number): string[] {
  const used = new Set([...taken].map((id) => id.toUpperCase()))
  const letters: string[] = []
  for (let index = 0; letters.length < count; index++) {
    if (!used.has(letterAt(index))) letters.push(letterAt(index))
  }
  return letters
}

/** Shorter ids first, then alphabetical: the order that breaks the enemies' ties. */
export function compareLetters(a: string, b: string): number {
  return a.length - b.length || compare(a.toUpperCase(), b.toUpperCase()) || compare(a, b)
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0)

/** The same for both orders of a pair: two sections share at most one link. */
export function linkKey([a, b]: readonly [string, string]): string {
  return compareLetters(a, b) <= 0 ? `${a}–${b}` : `${b}–${a}`
}
