// Everything in a saved game that names something in its scenario.
import type { Path } from '../../../format/path'
import {
  mentionsIn,
  mentionsInActions,
  type Glossary,
  type Mention,
} from '../../../format/references'
import { carriedSchema, type SavedGame } from './game-schema'
import { namesOf, type Kind as LevelKind } from './references'
import type { Level } from './schema'
import { CAPTAIN_NAME } from './terms'
import { systemName } from './words'

/** A `system` is named in words, and a `section` by its letter. */
type Kind = LevelKind | 'system'
type Played = Pick<SavedGame, 'actions'> & { carried?: unknown }

/** The fields of an action that name something, and what each names. */
export const NAMING_FIELDS = {
  system: 'section',
  via: 'section',
  member: 'crew',
  who: 'crew',
  unpaid: 'crew',
  component: 'component',
  delivery: 'delivery',
} as const

function inCarried(played: Played): Mention<Kind>[] {
  const carried = carriedSchema.safeParse(played.carried).data
  if (!carried) return []
  const { location, wanted, crew, slain, damaged, reallyDamaged } = carried
  const of = (kind: Kind, value: unknown, ...keys: Path) =>
    mentionsIn(kind, value, ['carried', ...keys])
  return [
    ...of('system', location, 'location'),
    ...wanted.flatMap(({ system }, at) => of('system', system, 'wanted', at, 'system')),
    ...crew.flatMap(({ name }, at) => of('crew', name, 'crew', at, 'name')),
    ...of('crew', slain, 'slain'),
    ...of('component', damaged, 'damaged'),
    ...of('component', reallyDamaged, 'reallyDamaged'),
  ]
}

export const glossaryOf = (level: Level): Glossary<Played, Kind> => ({
  references: (played) => [
    ...mentionsInActions(played.actions, NAMING_FIELDS),
    ...inCarried(played),
  ],
  names(_, kind) {
    if (kind === 'system') return level.map.sections.map(systemName)
    return [...(kind === 'crew' ? [CAPTAIN_NAME] : []), ...namesOf(level, kind)]
  },
})
