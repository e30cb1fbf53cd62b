// Which things another level still knows by a name that this one has given up.
import { memoize } from '../../../base/memoize'
import { quoted } from '../../../base/text'
import { plain } from '../../../format/spelling'
import { canonical } from '../../../format/three-way'
import type { Level } from '../model/schema'
import { called, SHARED_LISTS, type Difference, type SharedList } from './differences'
import { namesBeside, renameAll } from './names'

type Named = { name: string }

const entriesOf = (level: Level, list: SharedList): Named[] => level[list] ?? []
const likeness = memoize((entry: Named) => canonical({ ...entry, name: undefined }))

/** Each name that was given up in those versions of a level, oldest first, and what it is now. */
function renamedOver(history: readonly Level[], list: SharedList): Map<string, string> {
  const names = new Map<string, string>()
  history.slice(1).forEach((level, step) => {
    const [old, now] = [entriesOf(history[step], list), entriesOf(level, list)]
    if (old === now || old.length > now.length) return
    old.forEach(({ name }, at) => {
      const fresh = now[at].name
      if (fresh === name || called(now, name) || called(old, fresh)) return
      for (const [first, last] of names) if (last === name) names.set(first, fresh)
      if (!names.has(name)) names.set(name, fresh)
    })
  })
  return names
}

/** For a rename made before the level was last opened: its twin, or the weapon in a Hero's same hand. */
function likelyName(source: Level, target: Level, list: SharedList, old: Named, fresh: Named[]) {
  const heirs = target.heroes.map(
    ({ name, weapons = [] }) => called(source.heroes, name)?.weapons?.[weapons.indexOf(old.name)],
  )
  const fits = fresh.filter(
    (it) => likeness(it) === likeness(old) || (list === 'weapons' && heirs.includes(it.name)),
  )
  return fits.length === 1 ? fits[0].name : undefined
}

/** `history` is the source level at each step of its editing, ending with how it is now. */
export function renamesFor(history: readonly Level[], target: Level): Difference[] {
  const source = history.at(-1)!
  return SHARED_LISTS.flatMap((list) => {
    const known = renamedOver(history, list)
    const fresh = entriesOf(source, list).filter(
      ({ name }) => !called(entriesOf(target, list), name),
    )
    const taken = namesBeside(target, [list])
    return entriesOf(target, list).flatMap((old) => {
      const from = old.name
      if (called(entriesOf(source, list), from)) return []
      const to = known.get(from) ?? likelyName(source, target, list, old, fresh)
      if (to === undefined || !called(entriesOf(source, list), to)) return []
      const isTaken = taken.some((name) => name !== from && plain(name) === plain(to))
      taken.push(to)
      const obstacle = isTaken
        ? `This level has both ${quoted(from)} and ${quoted(to)}.`
        : undefined
      return { list, name: to, field: 'name', label: 'Name', from, to, obstacle }
    })
  })
}

/** Every use of an old name follows. */
export const withRenames = (level: Level, renames: readonly Difference[]): Level =>
  renames
    .filter(({ obstacle }) => !obstacle)
    .reduce((next, { list, from, to }) => renameAll(next, [list], new Map([[from, to]])), level)
