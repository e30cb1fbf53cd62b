import { describe, expect, test } from 'vitest'
import { CAPTAIN, voyage } from './voyage'

/** Rolls that total, which may take Charisma. */
const sought = (kind, total, more = {}) =>
  voyage({ levels: { charisma: Math.max(0, total - 12) }, ...more })
    .work(kind)
    .do('seek', CAPTAIN, Math.min(total, 12))

describe('the published tables', () => {
  test.each([
    ['cargo', 6],
    ['contraband', 3],
  ])('there is no %s on %i', (kind, total) => {
    expect(sought(kind, total).next).toBe('portEncounter')
  })

  test.each([
    ['cargo', [7, 8], 200, 0],
    ['cargo', [9, 10], 400, 0],
    ['cargo', [11, 12], 700, 0],
    ['cargo', [13, 16], 1100, 0],
    ['contraband', [10, 12], 1500, 1],
    ['contraband', [13, 14], 2000, 2],
    ['contraband', [15, 16], 2500, 3],
    ['contraband', [17, 20], 3000, 4],
  ])('%s on %j pays %i for each system, with Wanted %i', (kind, totals, pays, wanted) => {
    for (const total of totals) {
      const trip = sought(kind, total).pick('C')
      expect(trip.offer).toMatchObject({ cost: 0, wanted })
      expect(trip.do('accept').pay().fly('C').now.credits).toBe(4950 + 2 * pays)
    }
  })

  test.each([
    [[4, 6], 200, 100],
    [[7, 9], 800, 400],
  ])('goods on %j cost %i, and sell anywhere for 2d6 × %i', (totals, cost, each) => {
    for (const total of totals) {
      const trip = sought('contraband', total).do('accept', { system: 'M' })
      expect([trip.now.credits, trip.now.wanted]).toEqual([5000 - cost, { P: 1, M: 1 }])
      expect(trip.pay().fly('M').roll(9).now.credits).toBe(4950 - cost + 9 * each)
    }
  })

  test.each([
    ['cargo', { M: 2, S: -2, W: -4, C: 0 }],
    ['contraband', { M: 2, S: 0, W: -4, C: 2 }],
  ])('%s is modified by the system: %j', (kind, modifiers) => {
    for (const [location, modifier] of Object.entries(modifiers))
      expect(sought(kind, 2, { location }).modifier).toBe(modifier)
  })

  test('notoriety helps with contraband alone', () => {
    expect(sought('contraband', 2, { notoriety: 2 }).modifier).toBe(2)
    expect(sought('cargo', 2, { notoriety: 2 }).modifier).toBe(0)
  })
})

describe('carrying a load', () => {
  const data = () => sought('contraband', 13).pick('C')

  test('Wanted counters go on the whole route when it is accepted, and not before', () => {
    expect(data().do('decline').now.wanted).toEqual({})
    expect(data().do('accept').now.wanted).toEqual({ P: 2, S: 2, C: 2 })
  })

  test('delivery on the next day adds none', () => {
    const { now } = data().do('accept').pay().fly('C').pay()
    expect([now.wanted, now.loads]).toEqual([{ P: 2, S: 2, C: 2 }, []])
  })

  test('late contraband adds as many again at both ends, once', () => {
    const trip = data().do('accept').pay().work('rest').pay()
    expect(trip.now.wanted).toEqual({ P: 4, S: 2, C: 4 })
    expect(trip.work('rest').pay().now.wanted).toEqual({ P: 4, S: 2, C: 4 })
  })

  test('so do late passengers', () => {
    const trip = sought('passage', 12).pick('C').do('accept').pay().work('rest').pay()
    expect(trip.now.wanted).toEqual({ P: 2, S: 1, C: 2 })
  })

  test('so does jettisoning', () => {
    const { now } = data().do('accept').quietly().do('jettison', { load: 1 })
    expect([now.wanted, now.loads]).toEqual([{ P: 4, S: 2, C: 4 }, []])
  })

  test('late cargo is jettisoned, with no pay and no Wanted counters', () => {
    const trip = sought('cargo', 7).pick('C').do('accept').pay().work('rest').pay()
    expect([trip.now.loads, trip.now.wanted]).toEqual([[], {}])
    expect(trip.fly('C').now.credits).toBe(4900)
  })

  test('it must go by a shortest route, though an empty ship need not', () => {
    const laden = sought('cargo', 7).pick('M').do('accept').pay()
    expect(() => laden.fly('M', ['S', 'Q'])).toThrow('shortest route')
    expect(voyage().fly('M', ['S', 'Q']).now.system).toBe('M')
  })

  test.each([
    ['M', 'S'],
    ['S', 'M'],
  ])('of equal routes, the one by %s may be chosen, and is then kept to', (chosen, other) => {
    const trip = sought('contraband', 10)
      .pick('Q')
      .do('accept', { via: [chosen] })
      .pay()
    expect(trip.now.wanted).toEqual({ P: 1, [chosen]: 1, Q: 1 })
    expect(() => trip.fly('Q', [other])).toThrow('route that was chosen')
    expect(trip.fly('Q').now.credits).toBe(4950 + 3000)
  })
})
