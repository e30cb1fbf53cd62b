// A recording names things in its level, so it must follow when they are renamed.
import { groupBy } from '../base/lists'
import { followed, mentionsIn, type Mention } from '../format/references'
import type { AnyLevel } from '../level/ruleset'
import type { Section } from '../map/schema'
import type { PlayRules, Recording } from './play-rules'

type Pair = [before: string, after: string]

/** A name that has gone, with a new one at its place in the list, was changed to that. */
function replaced(before: string[], after: string[]): Pair[] {
  const [old, now] = [new Set(before), new Set(after)]
  return before.flatMap((name, at): Pair[] =>
    at < after.length && !now.has(name) && !old.has(after[at]) ? [[name, after[at]]] : [],
  )
}

/** Relettering also reorders the sections, but leaves each where it lies. */
function relettered(before: readonly Section[], after: readonly Section[]): Pair[] | undefined {
  if (before.length !== after.length) return undefined
  const [old, now] = [before, after].map((all) => all.toSorted((a, b) => a.x - b.x || a.y - b.y))
  const isInPlace = old.every((section, at) =>
    (['x', 'y', 'name'] as const).every((key) => section[key] === now[at][key]),
  )
  return isInPlace ? old.map(({ id }, at) => [id, now[at].id]) : undefined
}

/** A use of something deleted makes way for the one that takes its name, and comes back on undo. */
function reversible(pairs: Pair[]): Map<string, string> {
  const [renames, taken] = [new Map(pairs), new Set(pairs.map(([, name]) => name))]
  const freed = [...renames.keys()].filter((name) => !taken.has(name)).sort()
  const fresh = [...taken].filter((name) => !renames.has(name)).sort()
  fresh.forEach((name, at) => renames.set(name, freed[at] ?? name))
  return renames
}

const inSectionOrder = ({ sectionOrder }: Recording): Mention[] =>
  (['listed', 'lettered'] as const).flatMap((key) =>
    mentionsIn('section', sectionOrder?.[key], ['sectionOrder', key]),
  )

/** The recording in the names of `after`, which is `before` as it has been edited. */
export function followRenames(
  rules: PlayRules,
  recording: Recording,
  before: AnyLevel,
  after: AnyLevel,
): Recording {
  const [old, now] = [before, after].map((level) => rules.glossaryOf(level))
  const uses = [...old.references(recording), ...inSectionOrder(recording)]
  let next = recording
  for (const [kind, mentions] of groupBy(uses, (use) => use.kind)) {
    const pairs =
      (kind === 'section' && relettered(before.map.sections, after.map.sections)) ||
      replaced(old.names(recording, kind), now.names(recording, kind))
    next = followed(next, mentions, reversible(pairs))
  }
  return next
}
