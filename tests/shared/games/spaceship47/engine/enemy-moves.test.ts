import { describe, expect, test } from 'vitest'
import { CLAW, RAY, SHOT } from '../../../../support/level'
import { play } from '../../../../support/table'

/** Where an enemy stands after each round, while Ines stays in A. */
function trail(section, move, { rounds = 1, foe = {}, ...sketch } = {}) {
  const Foe = { section, attacks: [CLAW], tactics: [{ move, target: 'none' }], ...foe }
  const game = play({ map: 'A-B-C-D-E', ...sketch, enemies: { Foe, ...sketch.enemies } })
  return Array.from({ length: rounds }, () => game.endRound().where('Foe')).join(' ')
}

const sniper = { attacks: [SHOT] }

describe('tactics', () => {
  test('the first one that applies is followed', () => {
    const tactics = [{ when: { round: 3 }, move: 'flee' }, { move: 'approach' }, { move: 'hold' }]
    expect(trail('D', undefined, { rounds: 3, foe: { tactics } })).toBe('C B C')
  })

  test('an enemy holds when told to, by default, and when no tactic applies', () => {
    expect(trail('C', 'hold')).toBe('C')
    expect(trail('C', undefined)).toBe('C')
    expect(
      trail('C', undefined, { foe: { tactics: [{ when: { round: 9 }, move: 'flee' }] } }),
    ).toBe('C')
  })

  test('enemies activate in list order, each seeing the moves before its own', () => {
    const runner = (section) => ({ section, tactics: [{ move: 'approach' }] })
    const after = (enemies) => play({ sections: { B: { spaces: 1 } }, enemies }).endRound()
    expect(after({ Front: runner('B'), Back: runner('C') }).where('Back')).toBe('B')
    expect(after({ Back: runner('C'), Front: runner('B') }).where('Back')).toBe('C')
  })
})

describe('approach', () => {
  test.each([
    [CLAW, 'C B A A'],
    [SHOT, 'C B B B'],
    [RAY, 'C B B B'],
  ])('with $kind stops once its attack reaches, even with no target', (attack, expected) => {
    expect(trail('D', 'approach', { rounds: 4, foe: { attacks: [attack] } })).toBe(expected)
  })

  test('stops where a target list brings a Hero in reach', () => {
    const sections = { D: { targets: ['A'] } }
    expect(trail('E', 'approach', { rounds: 2, sections, foe: sniper })).toBe('D D')
  })

  test('measures reach by the attack that the tactic names', () => {
    const foe = { attacks: [SHOT, CLAW], tactics: [{ move: 'approach', attack: 'Claw' }] }
    expect(trail('B', undefined, { foe })).toBe('A')
  })

  test('goes all the way when it has no attack', () => {
    expect(trail('C', 'approach', { rounds: 3, foe: { attacks: [] } })).toBe('B A A')
  })

  test('heads for the nearest Hero, allies included', () => {
    expect(trail('D', 'approach', { allies: { Doc: { section: 'E' } } })).toBe('E')
  })

  test('waits behind a full section, since distance ignores creatures', () => {
    const jam = { sections: { B: { spaces: 1 } }, enemies: { Plug: { section: 'B' } } }
    expect(trail('C', 'approach', { map: 'A-B-C-D-E-F-A', ...jam })).toBe('C')
  })

  test('stays where there is no route', () => {
    expect(trail('C', 'approach', { links: { 'A-B': { state: 'closed' } } })).toBe('C')
  })
})

describe('links', () => {
  const ring = 'A-B-C-D-A'

  test.each([{ physique: 1 }, { state: 'blocked' }, { state: 'closed' }, { oneWay: true }])(
    'an enemy goes the long way round %j',
    (link) => {
      expect(trail('B', 'approach', { rounds: 3, map: ring, links: { 'A-B': link } })).toBe('C D A')
    },
  )

  test('an agile enemy crosses a difficulty, and never rolls for it', () => {
    const game = play({
      links: { 'A-B': { physique: 20 } },
      enemies: { Foe: { section: 'B', agile: true, tactics: [{ move: 'approach' }] } },
    }).endRound()
    expect([game.where('Foe'), game.pools]).toEqual(['A', []])
  })
})

describe('ties', () => {
  test('go to staying', () => {
    expect(trail('C', 'flee', { map: 'A-B-C-A' })).toBe('C')
  })

  test.each([
    ['Z', 'K', 'K'],
    ['AA', 'Z', 'Z'],
    ['AC', 'AB', 'AB'],
    ['C', 'b', 'b'],
  ])('between %s and %s go to %s', (one, other, first) => {
    expect(trail('M', 'approach', { map: `A-${one}-M-${other}-A` })).toBe(first)
  })
})

describe('flee', () => {
  test('takes the greatest distance from the nearest Hero', () => {
    expect(trail('B', 'flee', { rounds: 4 })).toBe('C D E E')
    expect(trail('B', 'flee', { rounds: 2, allies: { Doc: { section: 'E' } } })).toBe('C C')
  })

  test('counts no route as furthest of all', () => {
    const links = { 'B-Z': { oneWay: true } }
    expect(trail('B', 'flee', { map: 'A-B-C B-Z', links })).toBe('Z')
  })
})

describe('skirmish', () => {
  test('backs away for as long as its attack still reaches', () => {
    const sections = { C: { targets: ['A'] } }
    expect(trail('A', 'skirmish', { rounds: 3, sections, foe: sniper })).toBe('B C C')
  })

  test('approaches while no choice has a Hero in reach', () => {
    expect(trail('E', 'skirmish', { rounds: 4, foe: sniper })).toBe('D C B B')
  })

  test('steps away from a Hero to get a shot', () => {
    expect(trail('C', 'skirmish', { sections: { D: { targets: ['A'] } }, foe: sniper })).toBe('D')
  })
})

describe('routes', () => {
  test('`goTo` walks to its section and stays', () => {
    expect(trail('B', { goTo: 'D' }, { rounds: 3 })).toBe('C D D')
  })

  test('a patrol visits its sections in turn, and starts over', () => {
    expect(trail('C', { patrol: ['B', 'D'] }, { rounds: 6 })).toBe('B C D C B C')
  })

  test('a patrol that begins on its waypoint heads for the next, skipping only one', () => {
    expect(trail('B', { patrol: ['B', 'D'] })).toBe('C')
    expect(trail('B', { patrol: ['B', 'B', 'D'] }, { rounds: 2 })).toBe('B C')
  })

  test('an enemy keeps one count across its patrols', () => {
    const tactics = [
      { when: { round: 3 }, move: { patrol: ['B', 'B', 'E'] } },
      { move: { patrol: ['B', 'C'] } },
    ]
    expect(trail('B', undefined, { rounds: 5, foe: { tactics } })).toBe('C B C D E')
  })

  test('each enemy has a count of its own', () => {
    const move = { patrol: ['B', 'D'] }
    const enemies = { First: { section: 'B', tactics: [{ move }] } }
    expect(trail('C', move, { rounds: 2, enemies })).toBe('B C')
  })

  test('an empty patrol holds', () => {
    expect(trail('C', { patrol: [] })).toBe('C')
  })
})
