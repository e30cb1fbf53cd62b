// The one list of everything in a level that names something else.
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
import { linkKey } from '../../../map/letters'
import { linkReferences, mapReferences, namesOnMap, withCapitalIds } from '../../../map/references'
import type { Computer, Level } from './schema'

export type Kind = 'section' | 'link' | 'hero' | 'enemy' | 'computer'

type Ref = Reference<Kind>

export function references(level: Level): Ref[] {
  const landmark = (key: 'start' | 'controlRoom' | 'ship', label: string) =>
    single('section', level[key], [key], { path: [key], label })
  const piece = (space: string, path: Path, label: string) =>
    single('section', space, [...path, 'space'], { path, label })
  return [
    ...mapReferences(level.map),
    ...landmark('start', 'the start'),
    ...landmark('controlRoom', 'the control room'),
    ...linkReferences(level.hangarDoor, ['hangarDoor'], {
      path: ['hangarDoor'],
      label: 'the hangar door',
    }),
    ...landmark('ship', 'the ship'),
    ...level.items.flatMap(({ kind, space }, at) => piece(space, ['items', at], `the ${kind}`)),
    ...level.droids.flatMap(({ space }, at) => piece(space, ['droids', at], 'the medical droid')),
    ...level.enemies.flatMap(({ name, space }, at) => piece(space, ['enemies', at], name)),
    ...level.blastDoors.flatMap(({ link }, at) =>
      linkReferences(link, ['blastDoors', at, 'link'], {
        path: ['blastDoors', at],
        label: `the blast door ${linkKey(link)}`,
      }),
    ),
    ...level.computers.flatMap(inComputer),
    ...markReferences(level.intended, 'enemy'),
  ]
}

function inComputer({ name, space, opens = [], shutsDown }: Computer, index: number): Ref[] {
  const owner = `the computer ${quoted(name)}`
  const at = (...keys: Path) => ['computers', index, ...keys]
  return [
    ...single('section', space, at('space'), { path: at(), label: owner }),
    ...opens.flatMap((link, place) => {
      const path = at('opens', place)
      const holder = { path, label: `the door ${linkKey(link)} from ${owner}` }
      return linkReferences(link, path, holder).map((reference) => ({ ...reference, owner }))
    }),
    ...listReferences('enemy', shutsDown, at('shutsDown'), owner),
  ]
}

const NAMED = { hero: 'heroes', enemy: 'enemies', computer: 'computers' } as const

/** The names that a reference of each kind may use. */
export function namesOf(level: Level, kind: Kind): string[] {
  if (kind === 'section' || kind === 'link') return namesOnMap(level.map, kind)
  return level[NAMED[kind]].map(({ name }) => name)
}

export const CATALOGUE = catalogueOf(references, namesOf)

/** A level with its ids and references spelt as they will be when its file is next opened. */
export const wellSpelt = (level: Level): Level => respelt(CATALOGUE, withCapitalIds(level))
