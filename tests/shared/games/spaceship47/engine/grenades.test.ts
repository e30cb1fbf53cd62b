import { describe, expect, test } from 'vitest'
import { act } from '../../../../support/table'

const row = {
  map: 'A-B-C-D',
  allies: { Doc: { section: 'C' } },
  enemies: { InB: { section: 'B' }, InD: { section: 'D' } },
}

describe('aiming', () => {
  test('takes any section that the Hero can target, even an empty one', () => {
    const game = act({ map: 'A-B-C-D', sections: { A: { targets: ['D'] } } })
    expect(game.targets('Ines', 'Bomb')).toEqual(['A', 'B', 'D'])
  })

  test.each([
    ['C', 'C cannot be targeted from A.'],
    ['InB', 'There is no section “InB”.'],
    [['B'], 'Bomb is aimed at one section, not a list.'],
  ])('at %j is refused', (target, reason) => {
    expect(() => act(row).attack('Ines', 'Bomb', target)).toThrow(reason)
  })
})

describe('the blast', () => {
  test('hits the target and the joined sections: thrower and friends too, with no defence', () => {
    const game = act(row).attack('Ines', 'Bomb', 'B', 'success')
    expect(game.wounds).toEqual({ Ines: 3, InB: 3, Doc: 3 })
    expect(game.pools).toHaveLength(1)
  })

  test('spares the target itself when it is `joined-only`', () => {
    const game = act({ ...row, weapons: { Bomb: { blast: 'joined-only' } } })
    expect(game.attack('Ines', 'Bomb', 'B', 'success').wounds).toEqual({ Ines: 3, Doc: 3 })
  })

  test('does not follow a target list', () => {
    const game = act({ ...row, sections: { B: { targets: ['D'] } } })
    expect(game.attack('Ines', 'Bomb', 'B', 'success').health('InD')).toBe(10)
  })

  test('is never critical', () => {
    expect(act(row).attack('Ines', 'Bomb', 'B', 'critical').health('InB')).toBe(7)
  })
})

describe('the throw', () => {
  const range = { map: 'A-B-C-D-E-F-G-H Z', sections: { A: { targets: [...'CDGHZ'] } } }
  const redDice = (target, links = {}) =>
    act({ ...range, links }).attack('Ines', 'Bomb', target).pools[0].red

  test('rolls the weapon’s attribute, with no white die', () => {
    expect(act().attack('Ines', 'Bomb', 'B').pools).toEqual([{ black: 2, white: 0, red: 1 }])
  })

  test('meets a red die for each link, and 6 at most', () => {
    expect([...'BCDGH'].map((target) => redDice(target))).toEqual([1, 2, 3, 6, 6])
  })

  test('meets 6 red dice where there is no route', () => {
    expect(redDice('Z')).toBe(6)
    expect(redDice('C', { 'B-C': { state: 'closed' } })).toBe(6)
  })

  test('counts links that join but cannot be walked', () => {
    expect(redDice('D', { 'A-B': { state: 'blocked' }, 'B-C': { physique: 4 } })).toBe(3)
  })

  test('needs no roll into the thrower’s own section', () => {
    const game = act(row).attack('Ines', 'Bomb', 'A', 'failure')
    expect([game.pools, game.wounds]).toEqual([[], { Ines: 3, InB: 3 }])
  })
})

describe('a miss', () => {
  test('makes a joined section the target', () => {
    const game = act(row).attack('Ines', 'Bomb', 'B', 'failure', 'C')
    expect(game.wounds).toEqual({ InB: 3, Doc: 3, InD: 3 })
    expect(game.recorded).toEqual(['failure', 'C'])
  })

  test('strays to each joined section about as often', () => {
    const landings = { A: 0, C: 0, D: 0 }
    for (let seed = 0; seed < 300; seed++) {
      const game = act({ map: 'A-B-C B-D' }, { seed }).attack('Ines', 'Bomb', 'B', 'failure')
      landings[game.recorded[1]]++
    }
    for (const count of Object.values(landings)) expect(Math.abs(count - 100)).toBeLessThan(30)
  })

  test('cannot be forced to land anywhere else', () => {
    expect(() => act(row).attack('Ines', 'Bomb', 'B', 'failure', 'D')).toThrow(
      'A grenade that misses B lands in A or C, not “D”.',
    )
  })

  test('stays put where nothing is joined', () => {
    const game = act({
      map: 'A Z',
      sections: { A: { targets: ['Z'] } },
      enemies: { Foe: { section: 'Z' } },
    }).attack('Ines', 'Bomb', 'Z', 'failure', 'A')
    expect([game.wounds, game.recorded]).toEqual([{ Foe: 3 }, ['failure']])
  })
})
