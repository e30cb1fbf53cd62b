import { closest, distance } from 'fastest-levenshtein'
import { valueAt, type Path } from '../../../level/path'
import { blocker, removing, repeats, setting, type Fix, type Problem } from '../../../level/problem'
import type { Holder, Reference } from '../../../level/references'
import { briefly, capitalised, clipped, freeName, quoted } from '../../../text'
import { CATALOGUE, namesOf, references, type Kind } from '../references'
import type { Level } from '../schema'

const NOUNS: Record<Kind, string> = {
  section: 'section',
  link: 'link',
  weapon: 'weapon',
  hero: 'Hero or ally',
  enemy: 'enemy',
  creature: 'Hero, ally or enemy',
  enemyType: 'enemy type',
  attack: 'attack',
  tactic: 'tactic',
  task: 'task',
  tracker: 'tracker',
}

export function missingReferences(level: Level): Problem[] {
  const resolves = CATALOGUE.resolver(level)
  // A mark whose subject has gone does no harm.
  return references(level)
    .filter((reference) => !resolves(reference) && reference.path[0] !== 'intended')
    .map((reference, count) => {
      const { kind, name, owner, path } = reference
      const brief = clipped(owner, 200)
      // A creature's name is the designer's own text, so it keeps its case.
      const subject = /^(the|tactic) /.test(brief) ? capitalised(brief) : brief
      const message = `${subject} names ${quoted(name)}, but there is no such ${NOUNS[kind]}.`
      return blocker('missing-reference', message, path, mended(level, reference, count))
    })
}

/** Each guess reads a whole list of names, so only the first few problems get one. */
const MOST_GUESSES = 100

function mended(level: Level, reference: Reference<Kind>, count: number): Fix {
  const meant = count < MOST_GUESSES ? likelyName(level, reference) : undefined
  if (meant) return setting(`Change it to ${quoted(clipped(meant, 30))}`, reference.path, meant)
  const { label, path } = withWhatItEmpties(level, reference.holder)
  return removing(`Remove ${clipped(label, 40)}`, path)
}

function likelyName(level: Level, { kind, name, scope }: Reference<Kind>): string | undefined {
  const names = kind === 'link' ? [] : namesOf(level, kind, scope)
  const plain = (text: string) => text.slice(0, 60).trim().toLowerCase()
  const plainNames = names.map(plain)
  if (names.length === 0) return undefined
  const nearest = closest(plain(name), plainNames)
  // One letter's difference makes another section, not a slip.
  const slips = kind === 'section' ? 0 : Math.min(2, Math.floor((nearest.length - 1) / 2))
  return distance(plain(name), nearest) <= slips ? names[plainNames.indexOf(nearest)] : undefined
}

function withWhatItEmpties(level: Level, holder: Holder): Holder {
  const list = valueAt(level, holder.path.slice(0, -1)) as unknown[]
  return holder.emptied && list.length === 1 ? withWhatItEmpties(level, holder.emptied) : holder
}

export function duplicateNames(level: Level): Problem[] {
  const entries = (path: Path, list: readonly { name: string }[] = []) =>
    list.map(({ name }, index) => ({ name, path: [...path, index] }))
  const of = (
    key: 'weapons' | 'heroes' | 'allies' | 'enemies' | 'enemyTypes' | 'tasks' | 'trackers',
  ) => entries([key], level[key])
  const namedEvents = level.events.flatMap(({ name }, index) =>
    name ? { name, path: ['events', index] } : [],
  )
  const groups: [string, { name: string; path: Path }[]][] = [
    ['weapons', of('weapons')],
    ['Heroes, allies or enemies', [...of('heroes'), ...of('allies'), ...of('enemies')]],
    ['enemy types', of('enemyTypes')],
    ['tasks', of('tasks')],
    ['trackers', of('trackers')],
    ['events', namedEvents],
    ...level.enemyTypes.map(({ name, attacks }, index): (typeof groups)[number] => [
      `attacks of ${briefly(name)}`,
      entries(['enemyTypes', index, 'attacks'], attacks),
    ]),
  ]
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
