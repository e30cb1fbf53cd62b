import { produce } from 'immer'
import { unique } from '../base/lists'
import { comparePaths, removeAt, setAt, valueAt, type Path } from './path'
import { speller } from './spelling'

/** What must go from a level when something that it names is deleted. */
export interface Holder {
  path: Path
  /** How to tell the designer that it went. */
  label: string
  /** What goes too, if this was the last entry of its list. */
  emptied?: Holder
}

/** One use of a section's letter, or of a name. */
export interface Mention<Kind extends string = string> {
  kind: Kind
  name: string
  /** What the name is looked up within, for an enemy type's own attacks. */
  scope?: string
  path: Path
}

export interface Reference<Kind extends string = string> extends Mention<Kind> {
  /** Who makes the reference: "the target list of B". */
  owner: string
  holder: Holder
}

/** The names that a file uses, and those that it may use. */
export interface Glossary<Content, Kind extends string> {
  references(content: Content): Mention<Kind>[]
  names(content: Content, kind: Kind, scope?: string): string[]
}

/** A ruleset's one list of references, and what they may refer to. */
export interface Catalogue<Level, Kind extends string> extends Glossary<Level, Kind> {
  references(level: Level): Reference<Kind>[]
  resolver(level: Level): (reference: Reference<Kind>) => boolean
}

/** The mentions in a field that holds a name, a list of names, or neither. */
export function mentionsIn<Kind extends string>(
  kind: Kind,
  value: unknown,
  path: Path,
): Mention<Kind>[] {
  if (typeof value === 'string') return [{ kind, name: value, path }]
  return Array.isArray(value) ? value.flatMap((it, at) => mentionsIn(kind, it, [...path, at])) : []
}

/** The mentions in a saved game's actions, where `kinds` says what each field names. */
export const mentionsInActions = <Kind extends string>(
  actions: Record<string, unknown>[],
  kinds: Record<string, Kind>,
) =>
  actions.flatMap((action, at) =>
    Object.entries(kinds).flatMap(([key, kind]) =>
      mentionsIn(kind, action[key], ['actions', at, key]),
    ),
  )

/** Finds the name that a mention means, reading each list of names only once. */
function nameFinder<Kind extends string>(names: (kind: Kind, scope?: string) => string[]) {
  const known = new Map<Kind, Map<string | undefined, ReturnType<typeof speller>>>()
  return ({ kind, name, scope }: Mention<Kind>): string | undefined => {
    if (!known.has(kind)) known.set(kind, new Map())
    const scopes = known.get(kind)!
    if (!scopes.has(scope)) scopes.set(scope, speller(names(kind, scope)))
    return scopes.get(scope)!(name)
  }
}

/**
 * Gives each reference that is off only by letter case or spaces the spelling of what it names.
 * One that could mean two things stays, to be reported as missing.
 */
export function respelt<Content, Kind extends string>(
  glossary: Glossary<Content, Kind>,
  content: Content,
): Content {
  const meant = nameFinder<Kind>((kind, scope) => glossary.names(content, kind, scope))
  const slips = glossary.references(content).filter(
    // A name that is made from several values, as a link's is, follows from those.
    (it) => (meant(it) ?? it.name) !== it.name && valueAt(content, it.path) === it.name,
  )
  if (slips.length === 0) return content
  const next = produce(content, (draft) => {
    for (const slip of slips) setAt(draft, slip.path, meant(slip))
  })
  // One name may say where another is looked up.
  return respelt(glossary, next)
}

/** Makes those uses follow a change of names. */
export function followed<Level>(
  level: Level,
  uses: readonly Mention[],
  renamed: ReadonlyMap<string, string>,
): Level {
  return produce(level, (draft) => {
    for (const { path, name } of uses) if (renamed.has(name)) setAt(draft, path, renamed.get(name))
  })
}

export interface Pruned<Level> {
  level: Level
  /** What else had to go. */
  went: string[]
}

/**
 * Takes out of `after` whatever refers to something deleted since `before`.
 * References that were already broken stay, for the designer to mend.
 */
export function prune<Level, Kind extends string>(
  catalogue: Omit<Catalogue<Level, Kind>, 'names'>,
  before: Level,
  after: Level,
): Pruned<Level> {
  const resolvedBefore = catalogue.resolver(before)
  const went: Holder[] = []
  for (let level = after; ;) {
    const resolves = catalogue.resolver(level)
    const dangling = catalogue.references(level).filter((it) => !resolves(it) && resolvedBefore(it))
    if (dangling.length === 0) return { level, went: weightiestFirst(went) }
    const holders = outermost(withEmptied(level, dangling))
    went.push(...holders)
    level = produce(level, (draft) => {
      for (const { path } of holders.toReversed()) removeAt(draft, path)
    })
  }
}

/** Links and target lists are expected to go, so a short list leaves those out first. */
function weightiestFirst(holders: Holder[]): string[] {
  const isOnMap = ({ path }: Holder) => Number(path[0] === 'map')
  return unique(holders.toSorted((a, b) => isOnMap(a) - isOnMap(b)).map(({ label }) => label))
}

function withEmptied(level: unknown, references: Reference[]): Holder[] {
  const holders = new Map<string, Holder>()
  const removedFrom = new Map<string, number>()
  const add = (holder: Holder) => {
    if (holders.has(holder.path.join('/'))) return
    holders.set(holder.path.join('/'), holder)
    if (!holder.emptied) return
    const list = holder.path.slice(0, -1)
    const count = (removedFrom.get(list.join('/')) ?? 0) + 1
    removedFrom.set(list.join('/'), count)
    if (count === (valueAt(level, list) as unknown[]).length) add(holder.emptied)
  }
  for (const { holder } of references) add(holder)
  return [...holders.values()]
}

/** In file order, without those that lie within another. */
function outermost(holders: Holder[]): Holder[] {
  const kept: Holder[] = []
  for (const holder of holders.toSorted((a, b) => comparePaths(a.path, b.path))) {
    const last = kept.at(-1)
    if (!last?.path.every((key, depth) => key === holder.path[depth])) kept.push(holder)
  }
  return kept
}

/** The references that a list of names makes. */
export function listReferences<Kind extends string>(
  kind: Kind,
  names: readonly string[] | undefined,
  path: Path,
  owner: string,
  emptied?: Holder,
): Reference<Kind>[] {
  return (names ?? []).map((name, index) => ({
    kind,
    name,
    owner,
    path: [...path, index],
    holder: { path: [...path, index], label: `${name} from ${owner}`, emptied },
  }))
}

/** The reference that one name makes, if it is given. */
export function single<Kind extends string>(
  kind: Kind,
  name: string | undefined,
  path: Path,
  holder: Holder,
): Reference<Kind>[] {
  return name === undefined ? [] : [{ kind, name, path, owner: holder.label, holder }]
}

export function catalogueOf<Level, Kind extends string>(
  references: Catalogue<Level, Kind>['references'],
  names: Catalogue<Level, Kind>['names'],
): Catalogue<Level, Kind> {
  return {
    references,
    names,
    resolver(level) {
      const meant = nameFinder<Kind>((kind, scope) => names(level, kind, scope))
      return (reference) => meant(reference) === reference.name
    },
  }
}
