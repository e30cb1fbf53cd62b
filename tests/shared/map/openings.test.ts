import { readUniversalVtt } from '@shared/import/universal-vtt'
import { copiedMap } from '@shared/level/clipboard'
import { moveItems } from '@shared/level/element-edits'
import { openingToOffer, withOpenings } from '@shared/map/openings'
import { linesAcross, suggestTargets } from '@shared/map/sight'
import { expect, it } from 'vitest'
import { bytesOf } from '../../support/level'
import { twoRooms } from '../../support/universal-vtt'

const { map: imported } = await readUniversalVtt(bytesOf(twoRooms()), 'crypt.dd2vtt', 10)

/** A and B face each other through the door, as do C and D, aslant. E and F do through the window. */
const PLACES = { A: [0, 20], B: [100, 20], C: [0, 10], D: [100, 30], E: [0, 80], F: [100, 80] }
const mapWith = (...links) => ({
  ...imported,
  sections: Object.entries(PLACES).map(([id, [x, y]]) => ({ id, x, y, spaces: 1 })),
  links,
})
const sightAcross = (...links) =>
  suggestTargets(mapWith(...links), 500)
    .filter(({ from, to }) => 'ACE'.includes(from) && 'BDF'.includes(to))
    .map(({ from, to }) => from + to)

it('lets sight through a window, and through a door only if an open link passes it', () => {
  expect(sightAcross()).toEqual(['EF'])
  expect(sightAcross({ between: ['A', 'B'] })).toEqual(['CD', 'EF'])
  expect(sightAcross({ between: ['A', 'B'], state: 'closed' })).toEqual(['EF'])
})

it('counts the door of a link among what cuts a line, and no other door', () => {
  const links = ['AB', 'EF', 'AC', 'CE', 'BD', 'DF'].map((it) => ({ between: [...it] }))
  const map = mapWith(...links)
  map.sections[2].targets = ['D']
  const cuts = (link) => linesAcross(map, link).map(({ crosses }) => crosses)
  expect([cuts(links[0]), cuts(links[1])]).toEqual([[true], [false]])
})

it.each([
  [{ between: ['A', 'B'] }, 'door'],
  [{ between: ['E', 'F'] }, 'window'],
  [{ between: ['A', 'F'] }, undefined],
  [{ between: ['A', 'F'], via: [[30, 80]] }, 'window'],
  [{ between: ['A', 'B'], state: 'closed' }, undefined],
  [{ between: ['A', 'Z'] }, undefined],
])('offers %j as %s', (link, kind) => {
  expect(openingToOffer(mapWith(link), link)).toBe(kind)
})

it('moves and copies a door with the walls at both its ends', () => {
  const items = withOpenings(
    imported,
    [0, 1].map((id) => ({ kind: 'wall', id })),
  )
  expect(copiedMap(imported, items).openings).toEqual([imported.openings[0]])
  const { map } = moveItems({ map: imported }, items, { x: 5, y: 0 })
  expect(map.openings.map(({ ends }) => `${ends}`)).toEqual(['55,15,55,25', '50,75,50,85'])
})
