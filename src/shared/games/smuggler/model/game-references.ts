// Everything in a saved game that names something in its scenario.
import type { Path } from '../../../format/path'
import type { Glossary, Mention } from '../../../format/references'
import { carriedSchema, type SavedGame } from './game-schema'
import { namesOf, type Kind as LevelKind } from './references'
import type { Level } from './schema'
import { CAPTAIN_NAME } from './terms'
import { systemName } from './words'

/** A `system` is named in words, and a `section` by its letter. */
type Kind = LevelKind | 'system'
type Played = Pick<SavedGame, 'actions'> & { carried?: unknown }

const KINDS = {
  system: 'section',
  via: 'section',
  member: 'crew',
  who: 'crew',
  unpaid: 'crew',
  component: 'component',
  delivery: 'delivery',
} as const

const inActions = ({ actions }: Played): Mention<Kind>[] =>
  actions.flatMap((action: Record<string, unknown>, index) =>
    Object.entries(KINDS).flatMap(([key, kind]): Mention<Kind>[] => {
      const [value, path] = [action[key], ['actions', index, key]]
      if (typeof value === 'string') return [{ kind, name: value, path }]
      const names: unknown[] = Array.isArray(value) ? value : []
      return names.flatMap((name, at) =>
        typeof name === 'string' ? { kind, name, path: [...path, at] } : [],
      )
    }),
  )

function inCarried(played: Played): Mention<Kind>[] {
  const carried = carriedSchema.safeParse(played.carried).data
  if (!carried) return []
  const { location, wanted, crew, slain, damaged, reallyDamaged } = carried
  const of = (kind: Kind, name: string, ...keys: Path) => ({
    kind,
    name,
    path: ['carried', ...keys],
  })
  return [
    ...(location === undefined ? [] : [of('system', location, 'location')]),
    ...wanted.map(({ system }, at) => of('system', system, 'wanted', at, 'system')),
    ...crew.map(({ name }, at) => of('crew', name, 'crew', at, 'name')),
    ...slain.map((name, at) => of('crew', name, 'slain', at)),
    ...damaged.map((name, at) => of('component', name, 'damaged', at)),
    ...reallyDamaged.map((name, at) => of('component', name, 'reallyDamaged', at)),
  ]
}

export const glossaryOf = (level: Level): Glossary<Played, Kind> => ({
  references: (played) => [...inActions(played), ...inCarried(played)],
  names(_, kind) {
    if (kind === 'system') return level.map.sections.map(systemName)
    return [...(kind === 'crew' ? [CAPTAIN_NAME] : []), ...namesOf(level, kind)]
  },
})
