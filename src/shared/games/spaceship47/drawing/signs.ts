// Which sign each status and terrain has. It follows from its rules and its name.
import { groupBy } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import type { Emblem, Sign } from '../../../drawing/signs'
import type { Level, Status, Terrain } from '../model/schema'

const FIRE = /\b(\w*fire|flam|burn|blaz|ablaze|inferno|embers?\b|lava|plasma|scorch|ignit)/i

const TERRAIN_WORDS: [Emblem, RegExp][] = [
  ['smoke', /\b(smok|steam|fog|mist\b|haze|dust|cloud|dark|shadow)/i],
  ['gas', /\b(gas|fume|spore|toxi|poison|vapou?r)/i],
  ['vacuum', /\b(vacuum|breach|void|airless|decompress|depressur)/i],
]

function terrainEmblem({ name, cover, damage, spreads, trap }: Terrain): Emblem {
  // A "Firing position" or a "Fire door" that hurts no one is not alight.
  if (FIRE.test(name) && (damage || spreads || !(cover || trap))) return 'flame'
  const named = TERRAIN_WORDS.find(([, words]) => words.test(name))
  if (named) return named[0]
  if (trap) return 'trap'
  if (damage) return 'hazard'
  if (cover) return spreads ? 'smoke' : 'crate'
  return 'marker'
}

function statusEmblem(status: Status): Emblem {
  const { name, lasts = 'always', resist = 0, vulnerable = 0 } = status
  if (status.noAction) return 'stun'
  if (status.noMove) return 'pin'
  if (status.damage) return FIRE.test(name) ? 'flame' : 'drop'
  if (resist > vulnerable) return lasts === 'always' && !/shield/i.test(name) ? 'armour' : 'shield'
  if (vulnerable > resist) return 'exposed'
  if (status.aimed) return 'aim'
  return /key|\b(card|pass|code|badge)/i.test(name) ? 'key' : 'marker'
}

/** Digits would be taken for a count. */
function lettersFor(name: string, taken: Set<string>): string {
  const [first = 'A', ...rest] = name.normalize().match(/\p{L}/gu) ?? []
  const initials = name.match(/(?<=\s)\p{L}/gu) ?? []
  const pairs = [...initials, ...rest].map((it) => first.toUpperCase() + it.toLowerCase())
  const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  const spare = alphabet.flatMap((it) => alphabet.map((next) => it + next.toLowerCase()))
  const letters = [first.toUpperCase(), ...pairs, ...spare].find((it) => !taken.has(it))!
  taken.add(letters)
  return letters
}

const signsBy = <Entry extends { name: string }>(emblemOf: (entry: Entry) => Emblem) =>
  memoize((entries: readonly Entry[]) => {
    const signs = new Map<string, Sign>()
    for (const [emblem, alike] of groupBy(entries, emblemOf)) {
      const taken = new Set<string>()
      for (const { name } of alike)
        signs.set(
          name,
          alike.length > 1 ? { emblem, letters: lettersFor(name, taken) } : { emblem },
        )
    }
    return signs
  })

const [ofStatuses, ofTerrain] = [signsBy(statusEmblem), signsBy(terrainEmblem)]
const NONE = [] as const

/** By name. */
export const statusSignsOf = ({ statuses }: Pick<Level, 'statuses'>) => ofStatuses(statuses ?? NONE)
export const terrainSignsOf = ({ terrain }: Pick<Level, 'terrain'>) => ofTerrain(terrain ?? NONE)

/** A token's `signs`, given its count of each of the level's statuses. */
export function signsHeld(
  level: Pick<Level, 'statuses'>,
  countOf: (status: number, name: string) => number,
): Sign[] | undefined {
  const signs = level.statuses?.flatMap(({ name }, status) => {
    const count = countOf(status, name)
    return count > 0 ? { ...statusSignsOf(level).get(name)!, count } : []
  })
  return signs?.length ? signs : undefined
}
