import { crossingChances, rulesAt, threat } from '@shared/games/spaceship47/drawing/overlays'
import { describe, expect, test } from 'vitest'
import { CLAW, levelOf, RAY, SHOT } from '../../../support/level'
import { play } from '../../../support/table'

describe('the rules at a section', () => {
  const sketch = {
    map: 'A-B A-C A-D E-A F G',
    links: { 'A-C': { state: 'blocked' }, 'A-D': { state: 'closed' }, 'E-A': { oneWay: true } },
    sections: { A: { targets: ['D', 'F'], beams: [['F', 'G']] }, G: { targets: ['A'] } },
  }

  test('follow each kind of link and list', () => {
    expect(rulesAt(levelOf(sketch), 'A')).toEqual({
      moves: ['B'],
      scoutMoves: ['F'],
      targets: ['B', 'C', 'D', 'E', 'F'],
      targetedFrom: ['B', 'C', 'E', 'G'],
      blast: ['A', 'B', 'C', 'E'],
      beams: [['B'], ['C'], ['E'], ['F', 'G']],
    })
  })

  test('give the moves that play allows a Scout', () => {
    const { moves, scoutMoves } = rulesAt(levelOf(sketch), 'A')
    const table = play({ ...sketch, heroes: { Ines: { profession: 'Scout' } } })
    expect([...moves, ...scoutMoves]).toEqual(table.destinations('Ines'))
  })
})

describe('threat', () => {
  const threats = (enemies, more = {}) => Object.fromEntries(threat(levelOf({ enemies, ...more })))

  test('adds up the enemies in reach, against the average Hero', () => {
    const { A, B, C } = threats(
      { Sniper: { section: 'C', attacks: [SHOT] }, Turret: { section: 'A', attacks: [RAY] } },
      { heroes: { Ines: { vision: 2 }, Bongo: { vision: 8 } } },
    )
    expect(A).toEqual({ enemies: [], damage: 0 })
    expect(B).toEqual({ enemies: ['Sniper', 'Turret'], damage: expect.closeTo(0.65 + 0.6) })
    expect(C).toEqual({ enemies: ['Sniper'], damage: expect.closeTo(0.65) })
  })

  test('counts one attack a round, of those that the tactics use', () => {
    const boss = (tactics) => threats({ Boss: { section: 'A', attacks: [SHOT, CLAW], tactics } })
    expect(boss([{ when: { heroWithin: 0 }, attack: 'Claw' }]).A.damage).toBeCloseTo(18 / 11)
    expect(boss([]).A.damage).toBeCloseTo(8 / 11)
    expect(boss([{ target: 'none' }]).A.enemies).toEqual([])
  })

  test('weighs a tactic by its chance, and counts the Heroes’ armour', () => {
    const tactics = [{ chance: 2, attack: 'Claw' }]
    const Boss = { section: 'A', attacks: [SHOT, { ...CLAW, damageType: 'cold' }], tactics }
    expect(threats({ Boss }).A.damage).toBeCloseTo((18 / 11) * (1 / 3) + (8 / 11) * (2 / 3))
    const statuses = [{ name: 'Coat', resist: 5, damageType: 'Cold' }]
    const { A } = threats({ Boss }, { statuses, heroes: { Ines: { statuses: ['Coat'] } } })
    expect(A.damage).toBeCloseTo((8 / 11) * (2 / 3))
  })

  test('leaves out reserves, and those who need a larger party', () => {
    const foe = { section: 'A', attacks: [SHOT] }
    const { A } = threats({ Late: { ...foe, reserve: true }, Extra: { ...foe, minHeroes: 2 } })
    expect(A.enemies).toEqual([])
  })
})

test.each([
  { terrain: [{ name: 'Crates', cover: true, sections: ['B', 'D'] }] },
  { links: { 'C-D': { state: 'closed', blocksSight: [['D', 'A']] } } },
])('what starts cut off is no target, Scout’s move, beam or threat: %j', (cut) => {
  const level = levelOf({
    map: 'A-B-C-D',
    sections: { A: { targets: ['D'], beams: [['C', 'D']] } },
    enemies: { Sniper: { section: 'A', attacks: [SHOT] } },
    ...cut,
  })
  expect(rulesAt(level, 'A')).toMatchObject({ targets: ['B'], scoutMoves: [], beams: [['B']] })
  expect(threat(level).get('D')!.enemies).toEqual([])
})

test('a broken level shows what it can', () => {
  const level = levelOf({
    heroes: {},
    sections: { A: { targets: ['A', 'Z'], beams: [['A'], ['Z']] } },
    enemies: { Lost: { section: 'Z', attacks: [SHOT] }, Sniper: { section: 'A', attacks: [SHOT] } },
  })
  level.enemies.push({ name: 'Odd', type: 'None', section: 'A' })
  expect(rulesAt(level, 'A')).toMatchObject({ targets: ['B'], scoutMoves: [], beams: [['B']] })
  expect(rulesAt(level, 'Z').blast).toEqual([])
  expect(threat(level).get('A')).toEqual({ enemies: ['Sniper'], damage: expect.closeTo(0.8) })
})

test('each Hero’s chance to cross, and who need not roll', () => {
  const heroes = { Ines: {}, Bongo: { species: 'Chimpanzee' }, Tovak: { profession: 'Scout' } }
  const chances = (physique, houseRules = {}) =>
    crossingChances(levelOf({ heroes, houseRules }), { between: ['A', 'B'], physique })
  expect(chances(3)).toEqual([
    { name: 'Ines', chance: 0.4 },
    { name: 'Bongo', chance: 1, why: 'sure-footed' },
    { name: 'Tovak', chance: 1, why: 'scouting' },
  ])
  expect(chances(3, { scoutRolls: true })[2]).toEqual({ name: 'Tovak', chance: 0.4 })
  expect(chances(undefined)[1]).toEqual({ name: 'Bongo', chance: 1 })
})
