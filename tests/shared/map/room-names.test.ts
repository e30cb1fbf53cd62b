import { kindNamed, nameSection } from '@shared/map/room-names'
import { expect, it } from 'vitest'
import { levelAt, withMap } from '../../support/editing'

it.each([
  ['Medical Bay', 'sick bay'],
  ['Cargo Airlock', 'airlock'],
  ['Crew cabins', 'quarters'],
  ['Mess', 'mess'],
  ['Ines’s labyrinth', undefined],
  ['', undefined],
])('reads “%s” as %s', (name, kind) => expect(kindNamed(name)).toBe(kind))

it('follows a new name, but never replaces a kind that was chosen', () => {
  const level = levelAt({ A: [0, 0] })
  const kindOf = ({ map }) => map.sections[0].room
  const brig = nameSection(level, 0, 'Brig')
  expect(kindOf(nameSection(brig, 0, 'Bridge'))).toBe('bridge')
  expect(kindOf(nameSection(brig, 0, 'Deck 2'))).toBe('brig')
  const chosen = withMap(level, { sections: [{ ...level.map.sections[0], room: 'garden' }] })
  expect(kindOf(nameSection(chosen, 0, 'Brig'))).toBe('garden')
})

it('gives the kind to the hall that the section is in', () => {
  const level = withMap(levelAt({ A: [0, 0], B: [100, 0] }), { rooms: [{ sections: ['A', 'B'] }] })
  expect(nameSection(level, 1, 'Hold').map.rooms[0].kind).toBe('hold')
})
