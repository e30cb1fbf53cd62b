import { expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const enemies = { Near: { section: 'B' }, Far: { section: 'C' } }

test('a section targets itself and the sections joined to it', () => {
  expect(act().targets('Ines', 'Bomb')).toEqual(['A', 'B'])
})

test('a section also targets those in its list', () => {
  expect(act({ sections: { A: { targets: ['C'] } } }).targets('Ines', 'Bomb')).toContain('C')
})

test('a target list works only from its own section', () => {
  expect(act({ sections: { C: { targets: ['A'] } } }).targets('Ines', 'Bomb')).not.toContain('C')
})

test('a space holds one creature, friend or foe', () => {
  const game = play({
    map: 'A-B A-C A-D',
    sections: { B: { spaces: 1 }, C: { spaces: 1 }, D: { spaces: 2 } },
    allies: { Doc: { section: 'B' } },
    enemies: { One: { section: 'C' }, Two: { section: 'D' } },
  })
  expect(game.destinations('Ines')).toEqual(['D'])
})

test.each([
  { link: {}, joins: true, passes: true },
  { link: { physique: 3 }, joins: true, passes: true },
  { link: { state: 'blocked' }, joins: true, passes: false },
  { link: { state: 'closed' }, joins: false, passes: false },
])('the link $link joins: $joins, can be moved along: $passes', ({ link, joins, passes }) => {
  const game = play({ links: { 'A-B': link }, enemies })
  expect(game.destinations('Ines')).toEqual(passes ? ['B'] : [])
  game.endPhase()
  expect(game.targets('Ines', 'Rifle')).toEqual(joins ? ['Near'] : [])
  expect(game.targets('Ines', 'Lance')).toEqual(joins ? ['B'] : [])
  expect(game.attack('Ines', 'Bomb', 'A').health('Near')).toBe(joins ? 7 : 10)
})

test('a one-way link is moved along from its first section only, but joins both ways', () => {
  const game = play({ map: 'B-A-C', links: { 'B-A': { oneWay: true }, 'A-C': { oneWay: true } } })
  expect(game.destinations('Ines')).toEqual(['C'])
  expect(game.endPhase().targets('Ines', 'Bomb')).toEqual(['A', 'B', 'C'])
})

test('the target list and the beam box hold through a closed door', () => {
  const game = act({
    sections: { A: { targets: ['B'], beams: [['B', 'C']] } },
    links: { 'A-B': { state: 'closed' } },
    enemies,
  })
  expect(game.targets('Ines', 'Rifle')).toEqual(['Near'])
  expect(game.targets('Ines', 'Lance')).toEqual(['B+C'])
})

test('a repeated entry counts once', () => {
  const beams = [['B'], ['C', 'C', 'B'], ['B', 'C']]
  const game = act({ sections: { A: { targets: ['B', 'C', 'C'], beams } }, enemies })
  expect(game.targets('Ines', 'Bomb')).toEqual(['A', 'B', 'C'])
  expect(game.targets('Ines', 'Lance')).toEqual(['B', 'C+B'])
  expect(game.attack('Ines', 'Lance', ['B', 'C']).pools).toHaveLength(2)
})
