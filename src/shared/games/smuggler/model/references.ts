// The one list of everything in a scenario that names something else.
import { quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import {
  catalogueOf,
  listReferences,
  respelt,
  single,
  type Reference,
} from '../../../format/references'
import { markReferences } from '../../../level/intended'
import { mapReferences, namesOnMap, withCapitalIds } from '../../../map/references'
import type { Level } from './schema'

export type Kind = 'section' | 'link' | 'crew' | 'component' | 'delivery'

type Ref = Reference<Kind>

export function references({ map, start, goal, crew, intended = [] }: Level): Ref[] {
  const system = (id: string | undefined, path: Path, label: string) =>
    single('section', id, path, { path, label })
  const damage = (key: 'damaged' | 'reallyDamaged') =>
    listReferences('component', start[key], ['start', key], 'the starting damage')
  return [
    ...mapReferences(map),
    ...listReferences('section', start.systems, ['start', 'systems'], 'the starting planets'),
    ...damage('damaged'),
    ...damage('reallyDamaged'),
    ...(goal.deliveries ?? []).flatMap((delivery, at) => {
      const holder = {
        path: ['goal', 'deliveries', at],
        label: `the delivery ${quoted(delivery.name)}`,
      }
      return (['from', 'to'] as const).flatMap((end) =>
        single('section', delivery[end], [...holder.path, end], holder),
      )
    }),
    ...system(goal.endAt, ['goal', 'endAt'], 'the goal’s finish'),
    ...crew.flatMap(({ name, home }, at) =>
      system(home, ['crew', at, 'home'], `the home of ${name}`),
    ),
    ...markReferences(intended, 'crew'),
  ]
}

/** The names that a reference of each kind may use. */
export function namesOf({ map, crew, components, goal }: Level, kind: Kind): string[] {
  if (kind === 'section' || kind === 'link') return namesOnMap(map, kind)
  return { crew, component: components, delivery: goal.deliveries ?? [] }[kind].map(
    ({ name }) => name,
  )
}

export const CATALOGUE = catalogueOf(references, namesOf)

/** A scenario with its ids and references spelt as they will be when its file is next opened. */
export const wellSpelt = (level: Level): Level => respelt(CATALOGUE, withCapitalIds(level))
