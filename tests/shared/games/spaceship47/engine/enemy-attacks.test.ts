import { describe, expect, test } from 'vitest'
import { CLAW, RAY, SHOT } from '../../../../support/level'
import { play } from '../../../../support/table'

const FAILURES = Array(4).fill('failure')

/** One round against an enemy in C, with every defence failing. Ines is in A. */
function round(foe, { enemies = {}, ...sketch } = {}) {
  const Foe = { section: 'C', attacks: [SHOT], ...foe }
  return play({ ...sketch, enemies: { Foe, ...enemies } }).endRound(...FAILURES)
}

const overlooking = { C: { targets: ['A'] } }

describe('the defence roll', () => {
  test.each([
    [SHOT, 'B', { black: 3, white: 0, red: 8 }],
    [CLAW, 'A', { black: 2, white: 0, red: 9 }],
    [RAY, 'B', { black: 4, white: 0, red: 1 }],
  ])('against $name is the Hero’s attribute against its strength', (attack, section, pool) => {
    const game = round({ section, attacks: [attack] })
    expect([game.pools, game.wounds]).toEqual([[pool], { Ines: attack.damage }])
  })

  test('costs nothing when it succeeds', () => {
    const game = play({ enemies: { Foe: { section: 'B', attacks: [SHOT] } } }).endRound('success')
    expect([game.recorded, game.wounds]).toEqual([['success'], {}])
  })
})

describe('the attack', () => {
  test('is the first, unless the tactic names another', () => {
    const foe = { section: 'A', attacks: [SHOT, CLAW] }
    expect(round(foe).wounds).toEqual({ Ines: SHOT.damage })
    expect(round({ ...foe, tactics: [{ attack: 'Claw' }] }).wounds).toEqual({ Ines: CLAW.damage })
  })

  test('is not swapped for another that would reach', () => {
    expect(round({ section: 'B', attacks: [CLAW, SHOT] }).pools).toEqual([])
  })

  test('comes after the move', () => {
    expect(round({ tactics: [{ move: 'approach' }] }).wounds).toEqual({ Ines: 1 })
    expect(round({ section: 'B', tactics: [{ move: 'flee' }] }).wounds).toEqual({})
  })

  test.each([
    [SHOT, 'C', {}, false],
    [SHOT, 'C', { targets: ['A'] }, true],
    [SHOT, 'C', { beams: [['A']] }, false],
    [CLAW, 'B', {}, false],
    [RAY, 'A', {}, false],
    [RAY, 'C', { targets: ['A'] }, false],
    [RAY, 'C', { beams: [['A']] }, true],
  ])('$kind from $1 with $2 reaches A: $3', (attack, section, C, reaches) => {
    const game = round({ section, attacks: [attack] }, { sections: { C } })
    expect(game.pools).toHaveLength(reaches ? 1 : 0)
  })

  test('is not made by a reserve, or by an enemy defeated earlier in the phase', () => {
    const game = round(
      { section: 'B' },
      {
        enemies: {
          Late: { section: 'B', attacks: [SHOT], reserve: true },
          Doomed: { section: 'B', attacks: [SHOT] },
        },
        events: [
          { when: { wounded: { name: 'Ines', healthAtMost: 9 } }, then: [{ remove: 'Doomed' }] },
        ],
      },
    )
    expect(game.health('Ines')).toBe(9)
  })
})

describe('the target', () => {
  const victim = (target, allies) =>
    Object.keys(round({ tactics: [{ target }] }, { sections: overlooking, allies }).wounds)

  test('`nearest` is in its own section, else a joined one, else any', () => {
    const [Joined, Beside] = [{ section: 'B' }, { section: 'C' }]
    expect(victim('nearest', { Joined, Beside })).toEqual(['Beside'])
    expect(victim('nearest', { Joined })).toEqual(['Joined'])
    expect(victim('nearest', {})).toEqual(['Ines'])
  })

  test('`nearest` does not tell one far section from another', () => {
    const game = round(
      { section: 'D' },
      {
        map: 'A-B-C-D',
        sections: { D: { targets: ['B', 'A'] } },
        allies: { Doc: { section: 'B' } },
      },
    )
    expect(game.wounds).toEqual({ Ines: 1 })
  })

  test('is the nearest by default', () => {
    expect(victim(undefined, { Doc: { section: 'B' } })).toEqual(['Doc'])
  })

  test('`weakest` and `strongest` go by health', () => {
    const allies = { Weak: { section: 'A', health: 2 }, Strong: { section: 'A', health: 20 } }
    expect([victim('weakest', allies), victim('strongest', allies)]).toEqual([['Weak'], ['Strong']])
  })

  test('`strongest` goes by the health that is left', () => {
    const game = round(
      { section: 'B', tactics: [{ target: 'strongest' }] },
      { heroes: { Ines: {}, Bongo: {} } },
    )
    expect(game.endRound('failure').wounds).toEqual({ Ines: 1, Bongo: 1 })
  })

  test('is picked only among those in reach', () => {
    const allies = { Doc: { section: 'B', health: 20 } }
    expect(round({ tactics: [{ target: 'weakest' }] }, { allies }).wounds).toEqual({ Doc: 1 })
  })

  test.each(['nearest', 'weakest', 'strongest'])(
    '%s breaks a tie by the Heroes’ order',
    (target) => {
      expect(victim(target, { Doc: { section: 'A' } })).toEqual(['Ines'])
    },
  )

  test('`none` makes no attack', () => {
    expect(victim('none', {})).toEqual([])
  })
})

describe('an enemy’s beam', () => {
  const foe = { attacks: [RAY], tactics: [{ target: 'weakest' }] }

  test('makes every Hero there defend, in order, and spares enemies', () => {
    const game = play({
      heroes: { Ines: {}, Bongo: {} },
      enemies: { Foe: { ...foe, section: 'B' }, Pal: { section: 'A' } },
    }).endRound('success', 'failure', 'failure')
    expect([game.pools.length, game.wounds]).toEqual([2, { Bongo: 3 }])
  })

  test('takes the chosen Hero’s section alone if that is joined', () => {
    const sketch = {
      sections: { C: { beams: [['B', 'A']] } },
      allies: { Doc: { section: 'B', health: 5 } },
    }
    expect(round(foe, sketch).wounds).toEqual({ Doc: 3 })
  })

  test('otherwise takes the first entry of the beam box that holds it', () => {
    const beams = [['D'], ['A', 'B'], ['A', 'D']]
    const game = round(foe, {
      map: 'A-B-C D',
      sections: { C: { beams } },
      allies: { InB: { section: 'B' }, InD: { section: 'D' } },
    })
    expect(game.wounds).toEqual({ Ines: 3, InB: 3 })
  })
})
