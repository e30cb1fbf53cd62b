import { distance } from 'fastest-levenshtein'

/** Normalising a long run of accents takes quadratic time, and no one retypes so long a name. */
const LONGEST_NAME = 1000

/** The same for spellings that differ only in letter case, spaces, or how a letter is stored. */
export function plain(text: string): string {
  const trimmed = text.trim()
  if (trimmed.length > LONGEST_NAME) return trimmed
  return trimmed.replace(/\s+/g, ' ').normalize('NFKC').toLowerCase()
}

/** Finds which of `names` a text means: the very same, or else the only one that is like it. */
export function speller(names: Iterable<string>): (text: string) => string | undefined {
  const exact = new Set(names)
  let alike: Map<string, string | undefined> | undefined
  return (text) => {
    if (exact.has(text)) return text
    if (!alike) {
      alike = new Map()
      for (const name of exact) alike.set(plain(name), alike.has(plain(name)) ? undefined : name)
    }
    return alike.get(plain(text))
  }
}

/** The known key that an unknown one is most likely a slip for, if any is near enough. */
export function likelyKey(key: string, known: readonly string[]): string | undefined {
  const typed = plain(key.slice(0, 40))
  const slips = known.map((each) => distance(typed, each.toLowerCase()))
  const fewest = Math.min(...slips)
  const nearest = known[slips.indexOf(fewest)]
  return nearest && fewest <= Math.max(2, nearest.length / 2) ? nearest : undefined
}
