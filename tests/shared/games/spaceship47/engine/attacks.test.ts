import { describe, expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const pair = { Ines: {}, Bongo: {} }
const enemies = { Here: { section: 'A' }, Near: { section: 'B' }, Far: { section: 'C' } }

describe('the Action phase', () => {
  test('comes after the Movement phase', () => {
    expect(() => play({ enemies }).attack('Ines', 'Rifle', 'Near')).toThrow(
      'Attacks and tasks wait for the Action phase.',
    )
  })

  test('gives each Hero one action, in any order, whether it moved or not', () => {
    const game = play({ heroes: pair, enemies }).move('Ines', 'B').endPhase()
    game.attack('Bongo', 'Rifle', 'Near', 'success').attack('Ines', 'Blade', 'Near', 'success')
    expect(game.wounds).toEqual({ Near: 3 })
    expect(() => game.attack('Ines', 'Rifle', 'Far')).toThrow('Ines has already acted this round.')
  })

  test('lets a Hero use only the weapons that it carries', () => {
    const game = act({ heroes: { Ines: { weapons: ['Blade'] } }, enemies })
    expect(() => game.attack('Ines', 'Rifle', 'Near')).toThrow('Ines does not carry “Rifle”.')
  })

  test('counts a weapon’s uses for each Hero, hit or miss', () => {
    const game = act({ heroes: pair, enemies, weapons: { Rifle: { uses: 2 } } })
    game.attack('Ines', 'Rifle', 'Near', 'failure').endRound().endPhase()
    game.attack('Ines', 'Rifle', 'Near', 'success').endRound().endPhase()
    expect(() => game.attack('Ines', 'Rifle', 'Near')).toThrow('Ines has no use of Rifle left.')
    expect(game.targets('Bongo', 'Rifle')).toContain('Near')
  })

  test('gives no more uses for carrying a weapon twice', () => {
    const heroes = { Ines: { weapons: ['Rifle', 'Rifle'] } }
    const game = act({ heroes, enemies, weapons: { Rifle: { uses: 1 } } })
    game.attack('Ines', 'Rifle', 'Near').endRound().endPhase()
    expect(game.targets('Ines', 'Rifle')).toEqual([])
  })
})

describe('aiming', () => {
  test('a ranged weapon takes anyone else in a section that the Hero can target', () => {
    expect(act({ heroes: pair, enemies }).targets('Ines', 'Rifle')).toEqual([
      'Bongo',
      'Here',
      'Near',
    ])
  })

  test('a melee weapon takes anyone else in the Hero’s own section', () => {
    expect(act({ heroes: pair, enemies }).targets('Ines', 'Blade')).toEqual(['Bongo', 'Here'])
  })

  test('a beam takes a joined section or an entry of the beam box, if someone is there', () => {
    const sections = { A: { targets: ['C'], beams: [['C', 'E'], ['E']] } }
    const game = act({ map: 'D-A-B-C-E', sections, enemies })
    expect(game.targets('Ines', 'Lance')).toEqual(['B', 'C+E'])
    expect(() => game.attack('Ines', 'Lance', ['D'])).toThrow('There is no one in D.')
  })

  test.each([
    ['Rifle', 'Far', 'C cannot be targeted from A.'],
    ['Rifle', 'Ines', 'Ines must aim at someone else.'],
    ['Rifle', 'Late', 'Late is not on the map.'],
    ['Rifle', 'Nobody', 'No one called “Nobody” is in this game.'],
    ['Rifle', ['Near'], 'Rifle is aimed at one creature, not a list.'],
    ['Blade', 'Near', 'Blade is a melee weapon, and Near is not in A.'],
    ['Lance', ['A'], 'A beam from A hits one joined section or one entry of its beam box, not A.'],
    ['Lance', ['B', 'C'], 'one entry of its beam box, not B and C.'],
    ['Lance', [], 'one entry of its beam box, not nothing.'],
  ])('%s at %j is refused', (weapon, target, reason) => {
    const game = act({ enemies: { ...enemies, Late: { section: 'A', reserve: true } } })
    expect(() => game.attack('Ines', weapon, target)).toThrow(reason)
  })
})

describe('the roll', () => {
  test.each([
    ['Rifle', 'Here', { black: 3, white: 1, red: 6 }],
    ['Blade', 'Here', { black: 2, white: 1, red: 5 }],
    ['Lance', ['B'], { black: 4, white: 1, red: 7 }],
  ])('with %s is its attribute and a white die against a defence', (weapon, target, pool) => {
    expect(act({ enemies }).attack('Ines', weapon, target).pools).toEqual([pool])
  })

  test.each([
    ['fortitude', 11],
    ['reflex', 12],
    ['will', 13],
  ])('against a Hero’s %s uses the matching attribute', (against, red) => {
    const heroes = { Ines: {}, Bongo: { physique: 11, vision: 12, intelligence: 13 } }
    const game = act({ heroes, weapons: { Rifle: { against } } })
    expect(game.attack('Ines', 'Rifle', 'Bongo').pools).toEqual([{ black: 3, white: 1, red }])
  })

  test.each([
    ['failure', {}, 10],
    ['success', {}, 8],
    ['critical', {}, 7],
    ['critical', { critical: 6 }, 4],
  ])('of a %s with 2 damage and %j leaves %i health of 10', (result, Blade, health) => {
    const game = act({ enemies, weapons: { Blade } }).attack('Ines', 'Blade', 'Here', result)
    expect(game.health('Here')).toBe(health)
  })

  test('of a beam is made for everyone in it: Heroes in order, then enemies in order', () => {
    const game = act({
      sections: { A: { beams: [['B', 'C']] } },
      allies: { Doc: { section: 'C' } },
      enemies: { First: { section: 'C', will: 1 }, Second: { section: 'B', will: 2 } },
    }).attack('Ines', 'Lance', ['C', 'B'], 'critical', 'failure', 'success')
    expect(game.pools.map(({ red }) => red)).toEqual([4, 1, 2])
    expect(game.wounds).toEqual({ Doc: 2, Second: 1 })
  })
})

test('a creature at 0 health leaves the map and frees its space', () => {
  const game = act({
    sections: { B: { spaces: 1 } },
    enemies: { Foe: { section: 'B', health: 1 } },
  }).attack('Ines', 'Rifle', 'Foe', 'critical')
  expect(game.position.creatures.Foe).toMatchObject({ section: null, health: 0 })
  expect(game.endRound().destinations('Ines')).toEqual(['B'])
})
