import { describe, expect, test } from 'vitest'
import { CAPTAIN, hand, voyage } from './voyage'

const ADA = { member: 'Ada' }
const names = (trip) => Object.keys(trip.now.crew)

describe('hiring and dismissing', () => {
  const crew = [hand('Ada', {}, { home: 'W', wage: 100, partner: true })]
  const level = { crew }

  test('crew are hired only at home', () => {
    expect(() => voyage({ level }).do('hire', ADA)).toThrow('only at W')
    expect(names(voyage({ level, location: 'W' }).do('hire', ADA))).toEqual(['Captain', 'Ada'])
  })

  test('they are let go at a spaceport or at home, and nowhere else', () => {
    for (const location of ['M', 'W'])
      expect(names(voyage({ level, crew, location }).do('dismiss', ADA))).toEqual(['Captain'])
    const stranger = voyage({ crew: [hand('Ada', {}, { home: 'P' })], location: 'W' })
    expect(() => stranger.do('dismiss', ADA)).toThrow('only at a spaceport or at their home')
  })

  test('that takes no day, saves the day’s wage, and holds for the scenario', () => {
    const trip = voyage({ level, crew, location: 'W' }).work().do('dismiss', ADA)
    expect(trip.now.round).toBe(1)
    expect(trip.pay().now.credits).toBe(5000)
    expect(() => trip.do('hire', ADA)).toThrow('will not work for you again')
  })

  test('a Partner joins by an encounter, and cannot be dismissed', () => {
    const trip = voyage({ level, location: 'W' }).do('work').roll(3).do('partner', ADA)
    expect(names(trip)).toEqual(['Captain', 'Ada'])
    expect(() => trip.do('dismiss', ADA)).toThrow('A Partner cannot')
  })

  test('a fugitive leaves a Wanted counter at each departure, for as long as he is aboard', () => {
    const trip = voyage({ crew: [hand('Ada', {}, { fugitive: true })] })
    trip.fly('M').pay().fly('P').pay().fly('S').do('dismiss', ADA).pay().fly('C')
    expect(trip.now.wanted).toEqual({ P: 2, M: 1 })
  })
})

describe('activities', () => {
  const pair = () => voyage({ crew: [hand('Ada', { charisma: 1 })], levels: { charisma: 1 } })

  test('are all assigned before any is resolved, one each', () => {
    const trip = pair().do('assign', { member: 'Captain', activity: 'contraband' })
    expect(() => trip.do('seek', CAPTAIN)).toThrow('cannot be done now')
    trip.do('assign', { ...ADA, activity: 'cargo' }).work()
    expect(() => trip.do('seek', { who: ['Captain', 'Ada'] })).toThrow('Ada was not assigned')
    trip.do('seek', CAPTAIN, 2)
    expect(() => trip.do('assign', { ...ADA, activity: 'passage' })).toThrow('cannot be done now')
    expect(() => trip.do('seek', CAPTAIN)).toThrow('already rolled')
  })

  test.each(['cargo', 'contraband'])(
    'two with Charisma +1 seek %s twice at +1, or once at +2',
    (kind) => {
      const apart = pair().work(kind)
      expect(apart.do('seek', CAPTAIN, 2).modifier).toBe(1)
      expect(apart.do('seek', { who: ['Ada'] }, 2).modifier).toBe(1)
      const pooled = pair()
        .work(kind)
        .do('seek', { who: ['Captain', 'Ada'] }, 2)
      expect(pooled.modifier).toBe(2)
      expect(() => pooled.do('seek', { who: ['Ada'] })).toThrow()
    },
  )

  test('come before the day’s encounter, its Entanglement and its costs', () => {
    const trip = voyage().do('work', { activity: 'cargo' })
    const order = [
      trip.next,
      trip.do('seek', CAPTAIN, 2).next,
      trip.roll(7).next,
      trip.roll(2).next,
    ]
    expect(order).toEqual(['work', 'portEncounter', 'portEntanglement', 'costs'])
  })

  test('the whole crew’s skill goes into one Entanglement roll', () => {
    const trip = voyage({ crew: [hand('Ada', { cunning: 2 })], levels: { cunning: 1 } }).work()
    expect([trip.modifier, trip.next]).toEqual([-3, 'costs'])
  })
})

describe('daily costs', () => {
  const crew = [hand('Ada', {}, { wage: 100 })]

  test('are wages, and docking in a spaceport, which is 50 dearer with a damaged lounge', () => {
    const paid = (more) =>
      5000 -
      voyage({ crew, ...more })
        .work()
        .pay().now.credits
    expect([paid({ location: 'W' }), paid({}), paid({ damaged: ['Bunks/Lounge'] })]).toEqual([
      100, 150, 200,
    ])
  })

  test('may be withheld by choice, and unpaid crew quit', () => {
    const trip = voyage({ crew })
      .work()
      .do('pay', { unpaid: ['Ada'] })
    expect([names(trip), trip.now.credits]).toEqual([['Captain'], 4950])
    expect(() => trip.do('hire', ADA)).toThrow('will not work for you again')
  })

  test('cannot be paid on credit, and the penalty depends on who is owed', () => {
    const trip = voyage({ credits: 49 }).work()
    expect(() => trip.pay()).toThrow('costs 50 credits')
    expect(trip.do('pay', { skipDocking: true }).next).toBe('unpaidDocking')
    expect(voyage().do('work').roll(10).die(1).do('decline').next).toBe('unpaidDebt')
    expect(voyage().do('work').roll(7, 10).do('decline').now.wanted).toEqual({ P: 2 })
  })
})

describe('wounds', () => {
  const healing = (total, extra = 0) =>
    voyage({ wounds: 2 }).work('heal').do('heal', { member: 'Captain', extra }, total)

  test('each takes one from its owner’s rolls', () => {
    expect(voyage({ wounds: 2 }).work('cargo').do('seek', CAPTAIN, 2).modifier).toBe(-2)
  })

  test('a day’s healing cures one, on 8 or more', () => {
    expect(healing(7).now.crew.Captain.wounds).toBe(2)
    expect(healing(8).now).toMatchObject({ phase: 'roll', crew: { Captain: { wounds: 1 } } })
  })

  test('each 50 credits paid first adds one', () => {
    expect(healing(5, 3).now).toMatchObject({ credits: 4850, crew: { Captain: { wounds: 1 } } })
    expect(healing(4, 3).now).toMatchObject({ credits: 4850, crew: { Captain: { wounds: 2 } } })
  })
})
