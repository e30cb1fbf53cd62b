import { linkedTo, sentence } from '@renderer/features/edit/describe'
import { counted, listed } from '@shared/base/text'
import type { Level } from '@shared/games/spaceship47/model/schema'
import type { Section } from '@shared/map/schema'

export function describeSection(
  level: Level,
  { id, spaces = 1, targets = [], beams = [] }: Section,
): string {
  const links = linkedTo(level.map, id)
  const here = [...level.allies, ...level.enemies].filter(({ section }) => section === id)
  return sentence(
    counted(spaces, 'space'),
    links.length > 0 ? `linked to ${listed(links)}` : 'no links',
    targets.length > 0 && `also targets ${listed(targets)}`,
    ...beams.map((beam) => `a beam through ${listed(beam)}`),
    level.start.includes(id) && 'the Heroes start here',
    here.length > 0 && `holds ${listed(here.map(({ name }) => name))}`,
  )
}
