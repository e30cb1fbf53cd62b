// The map in words, for the list and for screen readers.
import { capitalised } from '@shared/base/text'
import { compareLetters } from '@shared/map/letters'
import type { LevelMap, Link } from '@shared/map/schema'

/** "One thing; another." What is not so is left out. */
export const sentence = (...parts: unknown[]) => `${capitalised(parts.filter(Boolean).join('; '))}.`

export function linkedTo({ links }: LevelMap, id: string): string[] {
  return links
    .flatMap(({ between: [a, b] }) => (a === id ? b : b === id ? a : []))
    .sort(compareLetters)
}

export function describeLink({
  between: [a, b],
  state = 'open',
  oneWay,
  physique,
  label,
}: Link): string {
  return sentence(
    { open: 'open', closed: 'a closed door', blocked: 'blocked' }[state],
    oneWay && `only from ${a} to ${b}`,
    physique && `Physique difficulty ${physique}`,
    label,
  )
}
