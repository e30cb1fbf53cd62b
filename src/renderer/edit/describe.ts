// The map in words, for the list and for screen readers.
import { compareLetters } from '@shared/map/letters'
import type { LevelMap, Link, Section } from '@shared/map/schema'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { capitalised, counted, listed } from '@shared/text'

export function linkedTo({ links }: LevelMap, id: string): string[] {
  return links
    .flatMap(({ between: [a, b] }) => (a === id ? b : b === id ? a : []))
    .sort(compareLetters)
}

export function describeSection(
  level: Level,
  { id, spaces, targets = [], beams = [] }: Section,
): string {
  const links = linkedTo(level.map, id)
  const here = [...level.allies, ...level.enemies].filter(({ section }) => section === id)
  const parts = [
    counted(spaces, 'space'),
    links.length > 0 ? `linked to ${listed(links)}` : 'no links',
    targets.length > 0 && `also targets ${listed(targets)}`,
    ...beams.map((beam) => `a beam through ${listed(beam)}`),
    level.start.includes(id) && 'the Heroes start here',
    here.length > 0 && `holds ${listed(here.map(({ name }) => name))}`,
  ]
  return `${parts.filter(Boolean).join('; ')}.`
}

export function describeLink({
  between: [a, b],
  state = 'open',
  oneWay,
  physique,
  label,
}: Link): string {
  const parts = [
    { open: 'open', closed: 'a closed door', blocked: 'blocked' }[state],
    oneWay && `only from ${a} to ${b}`,
    physique && `Physique difficulty ${physique}`,
    label,
  ]
  return `${capitalised(parts.filter(Boolean).join('; '))}.`
}
