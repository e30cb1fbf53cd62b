import type { Path } from '../format/path'
import { listReferences, single, type Holder, type Reference } from '../format/references'
import { speller } from '../format/spelling'
import { LETTER_PATTERN, linkKey } from './letters'
import { hallSections, roomNoun } from './rooms'
import type { LevelMap } from './schema'

/** Every use of a section's letter within the map itself. */
export function mapReferences(map: LevelMap): Reference<'section'>[] {
  const sections = map.sections.flatMap(({ id, targets, beams = [] }, index) => {
    const path = ['map', 'sections', index]
    const targetList = `the target list of ${id}`
    const beamBox = `the beam box of ${id}`
    return [
      ...listReferences('section', targets, [...path, 'targets'], targetList, {
        path: [...path, 'targets'],
        label: targetList,
      }),
      ...beams.flatMap((beam, entry) =>
        listReferences('section', beam, [...path, 'beams', entry], beamBox, {
          path: [...path, 'beams', entry],
          label: `an entry in ${beamBox}`,
          emptied: { path: [...path, 'beams'], label: beamBox },
        }),
      ),
    ]
  })
  const links = map.links.flatMap(({ between, blocksSight = [] }, index) => {
    const holder = { path: ['map', 'links', index], label: `the link ${linkKey(between)}` }
    const lines = blocksSight.flatMap((pair, at) => {
      const path = [...holder.path, 'blocksSight', at]
      const line = { path, label: `the sight line ${linkKey(pair)} that ${holder.label} cuts` }
      return pair.flatMap((id, end) => single('section', id, [...path, end], line))
    })
    return [
      ...between.flatMap((id, end) =>
        single('section', id, [...holder.path, 'between', end], holder),
      ),
      ...lines,
    ]
  })
  const halls = (map.rooms ?? []).flatMap((room, index) => {
    const [path, label] = [['map', 'rooms', index], `the ${roomNoun(room)}`]
    const hall = { path, label, emptied: { path: ['map', 'rooms'], label } }
    return listReferences('section', hallSections(room), [...path, 'sections'], label, hall)
  })
  return [...sections, ...links, ...halls]
}

/** The names that a reference to a section or a link may use. */
export const namesOnMap = ({ sections, links }: LevelMap, kind: 'section' | 'link'): string[] =>
  kind === 'section' ? sections.map(({ id }) => id) : links.map(({ between }) => linkKey(between))

/** Puts ids in capitals, as the editor does, but for those that only letter case tells apart. */
export function withCapitalIds<Level extends { map: LevelMap }>(level: Level): Level {
  const before = level.map.sections
  const meant = speller(before.map(({ id }) => id))
  const sections = before.map((section) => {
    const id = section.id.toUpperCase()
    // The capital of ß is SS, which references to ß would no longer match.
    const isSafe = id !== section.id && meant(id) === section.id && LETTER_PATTERN.test(id)
    return isSafe ? { ...section, id } : section
  })
  const isSame = sections.every((section, index) => section === before[index])
  return isSame ? level : { ...level, map: { ...level.map, sections } }
}

/** Naming a link names both its ends too. */
export function linkReferences(
  link: [string, string] | undefined,
  path: Path,
  holder: Holder,
): Reference<'section' | 'link'>[] {
  if (!link) return []
  return [
    ...link.flatMap((id, end) => single('section', id, [...path, end], holder)),
    ...single('link', linkKey(link), path, holder),
  ]
}
