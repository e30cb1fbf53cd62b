import { compileBoard } from '@shared/map/board'
import { letterAt } from '@shared/map/letters'
import { NO_ROUTE, Routes } from '@shared/map/routes'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { levelOf } from '../../support/level'

const routesOf = (sketch) => new Routes(compileBoard(levelOf(sketch).map))

test('each way of travelling counts its own links', () => {
  const routes = routesOf({
    map: 'A-B-C-D-E',
    links: { 'B-C': { physique: 1 }, 'C-D': { state: 'blocked' }, 'D-E': { state: 'closed' } },
  })
  expect([...routes.distances(0, 'plain')]).toEqual([0, 1, NO_ROUTE, NO_ROUTE, NO_ROUTE])
  expect([...routes.distances(0, 'agile')]).toEqual([0, 1, 2, NO_ROUTE, NO_ROUTE])
  expect([...routes.distances(0, 'joined')]).toEqual([0, 1, 2, 3, NO_ROUTE])
})

test('a one-way link makes the way back longer', () => {
  const routes = routesOf({ map: 'A-B-C-A', links: { 'A-B': { oneWay: true } } })
  expect([routes.distances(0, 'plain')[1], routes.distances(1, 'plain')[0]]).toEqual([1, 2])
})

test('changing a link gives other routes, and leaves these as they were', () => {
  const routes = routesOf({})
  expect(routes.joined(0)).toEqual([1])
  expect(routes.withLink(0, 'closed').joined(0)).toEqual([])
  expect(routes.withLink(0, 'closed').withLink(0, 'open').joined(0)).toEqual([1])
  expect(routes.joined(0)).toEqual([1])
})

test('distances stay right on a map too large for all of them to be kept', () => {
  const ids = Array.from({ length: 1200 }, (_, index) => letterAt(index))
  const sections = Object.fromEntries(ids.map((id) => [id, { x: 0 }]))
  const routes = routesOf({ map: ids.join('-'), sections })
  const fromEach = () => ids.map((_, from) => routes.distances(from, 'plain')[0])
  expect([fromEach(), fromEach()]).toEqual([[...ids.keys()], [...ids.keys()]])
})

test('a board leaves out broken references, so that a faulty map can still be shown', () => {
  const routes = routesOf({
    sections: { A: { targets: ['Nope', 'C'], beams: [['Nope']] } },
    links: { 'A-B': { between: ['A', 'Nope'] } },
  })
  expect([routes.targets(0), routes.beamShots(0)]).toEqual([[0, 2], []])
})

test('distances to a section are those from the others, with one-way links and doors', () => {
  for (const { map } of fc.sample(arbitraryLevel, { seed: 47, numRuns: 40 })) {
    const routes = new Routes(compileBoard(map))
    const sections = [...map.sections.keys()]
    for (const travel of ['joined', 'plain', 'agile'] as const) {
      expect(sections.map((to) => [...routes.distancesTo(to, travel)])).toEqual(
        sections.map((to) => sections.map((from) => routes.distances(from, travel)[to])),
      )
    }
  }
})
