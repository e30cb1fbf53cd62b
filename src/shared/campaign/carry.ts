// What a won game hands on to a campaign's next level, such as a character.
import * as z from 'zod'
import type { AnyGame, PlayRules } from '../play/play-rules'

type Carrier = Pick<PlayRules, 'carry'>

const parcel = z.object({ ruleset: z.string(), carried: z.unknown() })

/** Plain data to keep, or nothing in a ruleset that hands nothing on. */
export const packed = (ruleset: string, { carry }: Carrier, won: AnyGame) =>
  carry && { ruleset, carried: carry.from(won) }

/** What was kept, if a level of this ruleset can start from it. */
export function unpacked(ruleset: string, { carry }: Carrier, kept: unknown): unknown {
  const { data } = parcel.safeParse(kept)
  return data?.ruleset === ruleset ? carry?.schema.safeParse(data.carried).data : undefined
}
