// The one list of everything in a scenario that names something else.
import type { Path } from '../../level/path'
import {
  listReferences,
  nameFinder,
  respelt,
  type Catalogue,
  type Holder,
  type Reference,
} from '../../level/references'
import { linkKey } from '../../map/letters'
import { mapReferences, withCapitalIds } from '../../map/references'
import { quoted } from '../../text'
import type { Intention, Level } from './schema'

export type Kind = 'section' | 'link' | 'crew' | 'component' | 'delivery'

type Ref = Reference<Kind>

function single(kind: Kind, name: string | undefined, path: Path, holder: Holder): Ref[] {
  return name === undefined ? [] : [{ kind, name, path, owner: holder.label, holder }]
}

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
    ...intended.flatMap(inIntention),
  ]
}

/** A mark goes whole when any part of its subject does. */
function inIntention({ section, sections = [], link, creature }: Intention, index: number): Ref[] {
  const label = 'a warning’s mark as intended'
  const at = (...keys: Path) => ['intended', index, ...keys]
  const holder = { path: at(), label, emptied: { path: ['intended'], label } }
  return [
    ...single('section', section, at('section'), holder),
    ...sections.flatMap((id, place) => single('section', id, at('sections', place), holder)),
    ...(link ?? []).flatMap((id, end) => single('section', id, at('link', end), holder)),
    ...single('link', link && linkKey(link), at('link'), holder),
    ...single('crew', creature, at('creature'), holder),
  ]
}

/** The names that a reference of each kind may use. */
export function namesOf({ map, crew, components, goal }: Level, kind: Kind): string[] {
  if (kind === 'section') return map.sections.map(({ id }) => id)
  if (kind === 'link') return map.links.map(({ between }) => linkKey(between))
  return { crew, component: components, delivery: goal.deliveries ?? [] }[kind].map(
    ({ name }) => name,
  )
}

export const CATALOGUE: Catalogue<Level, Kind> = {
  references,
  names: namesOf,
  resolver(level) {
    const meant = nameFinder<Kind>((kind) => namesOf(level, kind))
    return (reference) => meant(reference) === reference.name
  },
}

/** A scenario with its ids and references spelt as they will be when its file is next opened. */
export const wellSpelt = (level: Level): Level => respelt(CATALOGUE, withCapitalIds(level))
