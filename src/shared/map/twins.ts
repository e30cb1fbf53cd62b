// Two sections with one letter, as when two designers each add one and their files are merged.
import { groupBy, unique } from '../base/lists'
import { clipped, listedBriefly } from '../base/text'
import type { Reference } from '../format/references'
import type { LevelMap, Section } from './schema'

/** The sections that share a letter, in groups. */
const twinsIn = ({ sections }: LevelMap): Section[][] =>
  [...groupBy(sections, ({ id }) => id).values()].filter((group) => group.length > 1)

/** For each of those letters, what names it: "the link Q–S". */
export function usersOf(ids: string[], references: readonly Reference[]): Map<string, string> {
  const users = new Map(ids.map((id) => [id, new Set<string>()]))
  for (const { kind, name, owner, path } of references) {
    if (kind === 'section' && path[0] !== 'intended') users.get(name)?.add(clipped(owner, 60))
  }
  return new Map([...users].map(([id, owners]) => [id, listedBriefly([...owners], 12)]))
}

const placeOf = ({ x, y }: Section) => `${x} ${y}`
const described = ({ id, name }: Section) => (name?.trim() ? `${id} (${clipped(name, 40)})` : id)

/** What the designer must look over, if an edit has given twins letters of their own. */
export function doubtsAfterParting(
  before: LevelMap,
  after: LevelMap,
  references: () => readonly Reference[],
): string | undefined {
  const groups = before.sections.length === after.sections.length ? twinsIn(before) : []
  if (groups.length === 0) return undefined
  // Relettering may put the sections in another order, but moves none.
  const placed = groupBy(after.sections, placeOf)
  const parted = groups
    .map((group) => ({
      was: group[0].id,
      now: unique(group.map(placeOf)).flatMap((place) => placed.get(place) ?? []),
    }))
    .filter(({ now }) => now.some(({ id }) => id !== now[0].id))
    .slice(0, 3)
  if (parted.length === 0) return undefined
  const letters = parted.flatMap(({ now }) => now.map(({ id }) => id))
  const users = usersOf(letters, references())
  const doubts = parted.flatMap(({ was, now }) => {
    const kept = now.find(({ id }) => users.get(id))
    if (!kept) return []
    const others = listedBriefly(now.filter((it) => it !== kept).map(described))
    return `Everything that named ${was} now means ${described(kept)}. Check whether ${others} was meant in: ${users.get(kept.id)}.`
  })
  return doubts.join(' ') || undefined
}
