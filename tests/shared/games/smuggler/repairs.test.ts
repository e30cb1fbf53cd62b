import { describe, expect, test } from 'vitest'
import { always, CAPTAIN, hand, voyage } from './voyage'

const repaired = (component, total, { extra = 0, ...more } = {}) =>
  voyage({ damaged: [component], ...more })
    .work('repair')
    .do('repair', { ...CAPTAIN, component, extra }, total)

describe('repairs', () => {
  test.each([
    ['Fore Shield', 4, 50, 300],
    ['Aft Shield', 4, 50, 300],
    ['Bunks/Lounge', 3, 50, 200],
    ['Carbon Scoring 1', 4, 100, 300],
    ['Cargo Hold', 5, 250, 1000],
    ['Secret Hold', 5, 200, 1000],
    ['Cockpit', 8, 500, 2500],
    ['Emergency Generator', 6, 150, 550],
    ['Power Core', 6, 400, 1200],
    ['Equipment Storage', 5 + 1, 50, 250], // Its own damage is a −1.
    ['Hyperdrive', 8, 500, 2500],
    ['Lateral Control', 6, 250, 600],
    ['Life Support', 7, 300, 950],
    ['Main Computer', 4, 100, 350],
    ['Sublight Drive', 6, 100, 300],
  ])(
    '%s takes a roll of %i and %i credits, win or lose, or %i in port',
    (component, needs, cost, price) => {
      const state = ({ now }) => [now.damage[component], 5000 - now.credits]
      expect(state(repaired(component, needs))).toEqual([undefined, cost])
      expect(state(repaired(component, needs - 1))).toEqual(['Damaged', cost])
      expect(state(voyage({ damaged: [component] }).do('port-repair', { component }))).toEqual([
        undefined,
        price,
      ])
    },
  )

  test.each([
    [1, 300, 5],
    [2, 450, 4],
  ])(
    '%i extra payments for the generator make %i credits, and it needs %i',
    (extra, cost, needs) => {
      const { now } = repaired('Emergency Generator', needs, { extra })
      expect([now.damage, now.credits]).toEqual([{}, 5000 - cost])
      expect(repaired('Emergency Generator', needs - 1, { extra }).now.damage).not.toEqual({})
    },
  )

  test('each mends one level, and is chosen after seeing the last', () => {
    const component = 'Cockpit'
    const trip = voyage({ reallyDamaged: [component], crew: [hand('Ada')] }).work('repair')
    expect(trip.do('repair', { ...CAPTAIN, component }, 12).now.damage).toEqual({
      Cockpit: 'Damaged',
    })
    expect(trip.do('repair', { who: ['Ada'], component }, 8).now.damage).toEqual({})
  })

  test('any number may pool their skill, for one cost', () => {
    const crew = [hand('Ada', { repair: 2 }), hand('Bo', { repair: 1 }, { kind: 'droid' })]
    const trip = voyage({ damaged: ['Cockpit'], crew, levels: { repair: 1 } }).work('repair')
    trip.do('repair', { who: ['Captain', 'Ada', 'Bo'], component: 'Cockpit' }, 4)
    expect([trip.now.damage, trip.now.credits]).toEqual([{}, 4500])
  })

  test('are harder in the Wilderness, and with Equipment Storage damaged', () => {
    expect(repaired('Cockpit', 2, { location: 'W' }).modifier).toBe(-1)
    expect(repaired('Cockpit', 2, { reallyDamaged: ['Equipment Storage'] }).modifier).toBe(-2)
  })

  test('a port mends one level at a time, up to its limit for the day', () => {
    const shield = { component: 'Fore Shield' }
    const other = { component: 'Aft Shield' }
    const trip = voyage({ reallyDamaged: ['Fore Shield', 'Aft Shield'] })
    expect(trip.do('port-repair', shield).now.damage['Fore Shield']).toBe('Damaged')
    expect(() => trip.do('port-repair', shield).do('port-repair', other)).toThrow('2 repairs a day')
    expect(trip.work().pay().do('port-repair', other).now.damage).toEqual({
      'Aft Shield': 'Damaged',
    })
    expect(() =>
      voyage({ damaged: ['Fore Shield'], location: 'W' }).do('port-repair', shield),
    ).toThrow('Only a spaceport')
  })
})

describe('a hit in space', () => {
  const hit = (component, more = {}) =>
    voyage(more).do('fly', { system: 'M' }).roll(9).pick(component)
  const crew = [hand('Ada', { piloting: 2 }), hand('Bo', { piloting: 1 })]
  const wounds = ({ now }) => Object.entries(now.crew).map(([name, it]) => `${name} ${it.wounds}`)

  test('on the cockpit wounds both pilots, and a second kills them', () => {
    expect(wounds(hit('Cockpit', { crew }))).toEqual(['Captain 0', 'Ada 1', 'Bo 1'])
    expect(wounds(hit('Cockpit', { crew, damaged: ['Cockpit'] }))).toEqual(['Captain 0'])
  })

  test('on the lounge wounds the others, and a second kills them', () => {
    expect(wounds(hit('Bunks/Lounge', { crew }))).toEqual(['Captain 1', 'Ada 0', 'Bo 0'])
    expect(hit('Bunks/Lounge', { crew, damaged: ['Bunks/Lounge'] }).now.cause).toBe('captain')
  })

  test.each([
    ['Power Core', 'Emergency Generator'],
    ['Emergency Generator', 'Power Core'],
  ])('on the %s is fatal only with the %s out too', (one, other) => {
    expect(hit(one).now.outcome).toBe('playing')
    expect(hit(one, { damaged: [other] }).now).toMatchObject({ outcome: 'lost', cause: 'power' })
  })

  test.each(['Hyperdrive', 'Sublight Drive'])(
    'on the %s leaves the ship Dead in Space until it is mended',
    (component) => {
      const trip = hit(component).pay()
      expect(trip.now).toMatchObject({ ship: 'adrift', round: 2, credits: 5000 })
      expect(() => trip.fly('M')).toThrow('cannot fly')
      expect(() => trip.work('cargo')).toThrow('no loads')
      expect(() => trip.do('port-repair', { component })).toThrow('Only a spaceport')
      expect(trip.work('repair').do('repair', { ...CAPTAIN, component }, 12).modifier).toBe(-2)
      expect(trip.pay().fly('M').now).toMatchObject({ ship: 'landed', system: 'M' })
    },
  )

  test.each([
    ['Cargo Hold', 'cargo'],
    ['Secret Hold', 'contraband'],
  ])('on the %s loses its %s', (component, kind) => {
    const trip = voyage({ level: { tables: { [kind]: always({ kind: 'job', amount: 100 }) } } })
    trip.work(kind).do('seek', CAPTAIN).pick('M').do('accept').pay()
    trip.do('fly', { system: 'M' }).roll(9).pick(component).quietly()
    expect(trip.now).toMatchObject({ loads: [], credits: 4950 })
  })

  test('damaged holds take no load', () => {
    const trip = voyage({ damaged: ['Cargo Hold', 'Secret Hold'] }).work('contraband')
    expect(() => trip.do('seek', CAPTAIN, 10).pick('M').do('accept')).toThrow('No working hold')
  })
})
