// Names that are missing or used twice, under any ruleset.
import { closest, distance } from 'fastest-levenshtein'
import { unique } from '../base/lists'
import { capitalised, clipped, freeName, quoted } from '../base/text'
import { valueAt, type Path } from '../format/path'
import {
  blocker,
  removing,
  repeats,
  setting,
  warning,
  type Fix,
  type Problem,
} from '../format/problem'
import type { Catalogue, Holder, Mention, Reference } from '../format/references'
import { plain } from '../format/spelling'
import { freeLetters } from '../map/letters'
import type { LevelMap } from '../map/schema'

export function brokenReferences<Level, Kind extends string>(
  catalogue: Catalogue<Level, Kind>,
  nouns: Record<Kind, string>,
  level: Level,
  references: readonly Reference<Kind>[],
): Problem[] {
  const resolves = catalogue.resolver(level)
  // A mark whose subject has gone does no harm, and a hall has a problem of its own that stops no game.
  const isHarmless = ({ path }: Reference) => path[0] === 'intended' || path[1] === 'rooms'
  return references
    .filter((reference) => !resolves(reference) && !isHarmless(reference))
    .map((reference, count) => {
      const { kind, name, owner, path } = reference
      const brief = clipped(owner, 200)
      // A creature's name is the designer's own text, so it keeps its case.
      const subject = /^(the|tactic) /.test(brief) ? capitalised(brief) : brief
      const message = `${subject} names ${quoted(name)}, but there is no such ${nouns[kind]}.`
      const isGuessed = count < MOST_GUESSES && kind !== 'link'
      const names = isGuessed ? catalogue.names(level, kind, reference.scope) : []
      return blocker('missing-reference', message, path, mended(level, reference, names))
    })
}

/** Each guess reads a whole list of names, so only the first few problems get one. */
const MOST_GUESSES = 100

function mended(level: unknown, reference: Reference, names: string[]): Fix {
  const meant = likelyName(reference.name, names, reference.kind)
  if (meant) return setting(`Change it to ${quoted(clipped(meant, 30))}`, reference.path, meant)
  const { label, path } = withWhatItEmpties(level, reference.holder)
  return removing(`Remove ${clipped(label, 40)}`, path)
}

/** The one of `names` that is a slip of the keys away, if any is. */
export function likelyName(name: string, names: string[], kind?: string): string | undefined {
  const plain = (text: string) => text.slice(0, 60).trim().toLowerCase()
  const plainNames = names.map(plain)
  if (names.length === 0) return undefined
  const nearest = closest(plain(name), plainNames)
  // One letter's difference makes another section, not a slip.
  const slips = kind === 'section' ? 0 : Math.min(2, Math.floor((nearest.length - 1) / 2))
  return distance(plain(name), nearest) <= slips ? names[plainNames.indexOf(nearest)] : undefined
}

function withWhatItEmpties(level: unknown, holder: Holder): Holder {
  const list = valueAt(level, holder.path.slice(0, -1)) as unknown[]
  return holder.emptied && list.length === 1 ? withWhatItEmpties(level, holder.emptied) : holder
}

/**
 * Things that must all have different names: what they are called in the plural, the things, and
 * which references name one of them.
 */
export type NameGroup = [
  what: string,
  entries: { name: string; path: Path }[],
  isUse?: (mention: Mention) => boolean,
]

export const ofKind =
  (...kinds: string[]) =>
  ({ kind }: Mention): boolean =>
    kinds.includes(kind)

export const namedEntries = (path: Path, list: readonly { name: string }[] = []): NameGroup[1] =>
  list.map(({ name }, index) => ({ name, path: [...path, index] }))

export function repeatedNames(groups: NameGroup[]): Problem[] {
  return groups.flatMap(([what, group]) => {
    const names = group.map(({ name }) => name)
    const taken = new Set(names)
    return repeats(names).map((index, count) => {
      const { name, path } = group[index]
      const free = count < MOST_GUESSES ? freeName(name, taken) : undefined
      const fix = free
        ? setting(`Rename one ${quoted(clipped(free, 30))}`, [...path, 'name'], free)
        : undefined
      return blocker('duplicate-name', `Two ${what} are called ${quoted(name)}.`, path, fix)
    })
  })
}

/** Letters and names that only case or spacing tells apart, which no one can when they are spoken. */
export function lookAlikeNames(
  { sections }: LevelMap,
  sectionsWord: string,
  groups: NameGroup[],
  references: readonly Mention[],
): Problem[] {
  const letters = sections.map(({ id }, index) => ({ name: id, path: ['map', 'sections', index] }))
  const all: NameGroup[] = [[sectionsWord, letters, ofKind('section')], ...groups]
  let fixes = 0
  return all.flatMap(([what, group, isUse]) => {
    const names = new Set<string>()
    const firsts = new Map<string, string>()
    const isLetter = group === letters
    const renaming = (name: string, path: Path): Fix => {
      const taken = new Set(group.map((it) => plain(it.name)))
      let [free] = isLetter ? freeLetters(taken, 1) : [name]
      const stem = name.trim().replace(/ \d+$/, '')
      for (let number = 2; taken.has(plain(free)); number++) free = `${stem} ${number}`
      const uses = references.filter((it) => it.name === name && isUse?.(it))
      const paths = [[...path, isLetter ? 'id' : 'name'], ...uses.map((it) => it.path)]
      return {
        label: isLetter ? `Reletter ${name} as ${free}` : `Rename one ${quoted(clipped(free, 30))}`,
        changes: paths.map((path) => ({ path, value: free })),
      }
    }
    return group.flatMap(({ name, path }) => {
      // The very same name twice is an error.
      if (names.size === names.add(name).size) return []
      const first = firsts.get(plain(name))
      if (first === undefined) return firsts.set(plain(name), name) && []
      const both = `${quoted(clipped(first, 60))} and ${quoted(clipped(name, 60))}`
      const message = `Two ${what} are called ${both}, which differ only in capitals or spacing.`
      const subject = isLetter ? { sections: [first, name] } : { name }
      const fix = fixes++ < MOST_GUESSES ? renaming(name, path) : undefined
      return warning('look-alike-names', message, path, subject, fix)
    })
  })
}

/** What is wrong with a party chosen from those Heroes. */
export function partyErrors(
  heroes: readonly { name: string }[],
  party?: readonly string[],
): Problem[] {
  if (party?.length === 0 && heroes.length > 0)
    return [blocker('no-heroes', 'The party needs at least one Hero.', ['heroes'])]
  return unique(party ?? [])
    .filter((it) => !heroes.some(({ name }) => name === it))
    .map((it) =>
      blocker('missing-reference', `The level has no Hero called ${quoted(it)}.`, ['heroes']),
    )
}
