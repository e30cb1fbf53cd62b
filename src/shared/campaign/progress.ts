import * as z from 'zod'
import type { AnyGame, PlayRules } from '../play/play-rules'

type Standing = 'won' | 'open' | 'locked'

/** What each win is remembered by: the path, so that it follows a level that is moved. */
export function winKeys(paths: readonly string[]): string[] {
  return paths.map((path, index) => {
    const repeats = paths.slice(0, index).filter((other) => other === path).length
    return repeats === 0 ? path : `${path}:${repeats + 1}`
  })
}

/**
 * The first level is open, and so is each that follows a win. A level that was won or `unlocked`
 * stays so when another is put before it.
 */
export function standings(
  paths: readonly string[],
  wins: readonly string[],
  unlocked: readonly string[] = [],
): Standing[] {
  return winKeys(paths).map((key, at, keys) => {
    if (wins.includes(key)) return 'won'
    return at === 0 || wins.includes(keys[at - 1]) || unlocked.includes(key) ? 'open' : 'locked'
  })
}

type Carrier = Pick<PlayRules, 'carry'>

/** What a won game hands on to a campaign's next level, such as a character. */
const parcel = z.object({ ruleset: z.string(), carried: z.unknown() })

/** Plain data to keep, or nothing in a ruleset that hands nothing on. */
export const packed = (ruleset: string, { carry }: Carrier, won: AnyGame) =>
  carry && { ruleset, carried: carry.from(won) }

/** What was kept, if a level of this ruleset can start from it. */
export function unpacked(ruleset: string, { carry }: Carrier, kept: unknown): unknown {
  const { data } = parcel.safeParse(kept)
  return data?.ruleset === ruleset ? carry?.schema.safeParse(data.carried).data : undefined
}
