import { carriedFrom } from '@shared/games/smuggler/engine/play'
import { describe, expect, test } from 'vitest'
import { CAPTAIN, galaxy, hand, voyage, Voyage } from './voyage'

describe('Entanglements', () => {
  test('are rolled once, at the destination only', () => {
    const wanted = [
      { system: 'S', counters: 9 },
      { system: 'C', counters: 2 },
    ]
    const trip = voyage({ wanted }).do('fly', { system: 'C' }).roll(7)
    expect([trip.next, trip.now.system]).toEqual(['spaceEntanglement', 'C'])
    expect([trip.roll(2).modifier, trip.next]).toEqual([2, 'costs'])
  })

  test('come with a day in a spaceport, but not in the Wilderness', () => {
    expect(voyage().do('work').roll(7).next).toBe('portEntanglement')
    expect(voyage({ location: 'W' }).do('work').roll(6).next).toBe('costs')
  })

  test('are worsened by Carbon Scoring', () => {
    expect(
      voyage({ damaged: ['Carbon Scoring 1', 'Carbon Scoring 2'] }).work('rest').modifier,
    ).toBe(2)
  })

  test('are always a fight at a blockade', () => {
    expect(voyage({ level: { blockade: 'P' } }).work().next).toBe('shoot')
    expect(voyage({ level: { blockade: 'M' } }).fly('M').next).toBe('angleOfAttack')
  })
})

describe('the asteroid belt', () => {
  const entering = (more = {}) => voyage({ location: 'M', ...more }).do('fly', { system: 'F' })
  const bare = { damaged: ['Fore Shield', 'Aft Shield'] }

  test('does one damage for each point under 10', () => {
    expect(entering(bare).roll(10).next).toBe('spaceEncounter')
    const trip = entering(bare).roll(8).pick('Top Turret').pick('Top Turret')
    expect(trip.now.damage['Top Turret']).toBe('Really Damaged')
    expect([trip.next, trip.now.system]).toEqual(['spaceEncounter', 'F'])
  })

  test('is rolled with Piloting, hull and shields', () => {
    expect(
      entering({ ...bare, levels: { piloting: 1, hull: 2, shields: 1 } }).roll(12).modifier,
    ).toBe(4)
    expect(entering().roll(12).modifier).toBe(2)
  })

  test('one co-pilot adds their Piloting, and a third pilot nothing', () => {
    const crew = [hand('Ada', { piloting: 2 }), hand('Bo', { piloting: 1 })]
    expect(entering({ ...bare, crew, levels: { piloting: 3 } }).roll(12).modifier).toBe(5)
  })

  test.each(['Cockpit', 'Lateral Control', 'Life Support'])('a damaged %s is −1, or −2', (part) => {
    expect(entering({ damaged: [part] }).roll(12).modifier).toBe(2 - 1)
    expect(entering({ reallyDamaged: [part] }).roll(12).modifier).toBe(2 - 2)
  })

  test('comes before a delivery there, and there is nothing else to do or meet', () => {
    const trip = voyage({ wounds: 1, damaged: ['Top Turret'] }).work('cargo')
    trip.do('seek', CAPTAIN, 8).pick('B').do('accept').pay().do('fly', { system: 'B' })
    expect([trip.next, trip.now.credits]).toEqual(['asteroids', 4950])
    expect(trip.roll(12).next).toBe('spaceEntanglement')
    expect(trip.roll(2).pay().now.credits).toBe(4950 + 400)
    for (const activity of ['repair', 'cargo', 'contraband', 'passage', 'heal'])
      expect(() => trip.work(activity)).toThrow('asteroid belt')
    expect(trip.do('work').next).toBe('costs')
  })
})

describe('the black-hole run', () => {
  const approach = (more = {}) =>
    voyage({ location: 'M', levels: { piloting: 1 }, ...more }).do('fly', { system: 'K' })
  const best = (trip, daring) => {
    trip.do('run', { daring }, 12)
    if (trip.next === 'luck') trip.do('keep')
    return trip.next === 'spend' ? trip.do('done') : trip
  }

  test.each(['safe', 'intense', 'foolhardy'])(
    'is declared %s first, and takes all Piloting modifiers',
    (daring) => {
      const trip = approach({ crew: [hand('Ada', { piloting: 3 })], damaged: ['Lateral Control'] })
      expect(() => trip.roll(7)).toThrow('cannot be done now')
      expect(trip.do('run', { daring }, 7).modifier).toBe(1 + 3 - 1)
    },
  )

  test.each([
    ['safe', { points: 1, luck: 1, notoriety: 0 }],
    ['intense', { points: 2, luck: 2, notoriety: 1 }],
    ['foolhardy', { points: 3, luck: 3, notoriety: 1 }],
  ])('the best %s run earns %j, once in a captain’s life', (daring, rewards) => {
    const trip = best(approach(), daring).quietly().pay()
    expect(trip.now).toMatchObject({ ...rewards, system: 'K' })
    expect(best(trip.do('fly', { system: 'M' }), daring).quietly().now).toMatchObject(rewards)
    const later = new Voyage(galaxy({ number: 2 }), carriedFrom(trip.game)).do('done')
    expect(best(later.do('fly', { system: 'K' }), daring).now).toMatchObject(rewards)
  })

  test('a lesser result earns nothing, unless Luck lifts it', () => {
    expect(approach().do('run', { daring: 'intense' }, 9).now).toMatchObject({ points: 0, luck: 0 })
    const lucky = approach({ luck: 1 }).do('run', { daring: 'intense' }, 9).do('luck', { shift: 1 })
    expect(lucky.now).toMatchObject({ points: 2, luck: 2, notoriety: 1 })
  })

  test('its points may be spent at once, and the journey goes on', () => {
    const trip = approach().do('run', { daring: 'safe' }, 12).do('improve', { what: 'repair' })
    expect([trip.now.levels.repair, trip.next]).toEqual([1, 'spaceEncounter'])
  })

  test('notoriety from both bold runs comes to 2', () => {
    const trip = best(approach(), 'intense').quietly().pay().do('fly', { system: 'M' })
    expect(best(trip, 'foolhardy').now.notoriety).toBe(2)
  })
})
