// What Play offers is what the rules allow.
import { compile, startTimeline } from '@shared/games/smuggler/engine/play'
import { carriedSchema } from '@shared/games/smuggler/model/game-schema'
import { choicesOf } from '@shared/games/smuggler/play/offers'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../../support/rulesets'
import { CAPTAIN, hand, voyage } from './voyage'

const offered = (trip, deed: string) =>
  choicesOf(trip.game)
    .map(({ action }) => action)
    .filter((action) => action.do === deed)
const flights = (trip) => offered(trip, 'fly').map(({ via, system }) => [...via, system].join(''))

/** At `from`, with a delivery of the goal's aboard for each of the others. */
function laden(from: string, bound: string[], { wanted = 0, via = undefined, ...more } = {}) {
  const deliveries = bound.map((to) => ({ name: to, kind: 'cargo', from, to, wanted }))
  const level = { goal: { deliveries }, ...more }
  const trip = voyage({ location: from, levels: { holds: 1 }, level })
  for (const delivery of bound) trip.do('collect', { delivery, via })
  return trip
}

describe('a laden ship', () => {
  test('flies to where its load is bound, or stops short on the way', () => {
    expect(flights(laden('M', ['C'])).sort()).toEqual(['P', 'PS', 'PSC', 'Q', 'QS', 'QSC'])
    expect(() => laden('M', ['C']).fly('W')).toThrow('W is not on the way to C')
  })

  test('may serve either of two loads first, and nothing else', () => {
    expect(flights(laden('P', ['W', 'M'])).sort()).toEqual(['M', 'W'])
  })

  test('keeps to the route that has its Wanted counters, also after a stop', () => {
    const promised = () => laden('M', ['C'], { wanted: 1, via: ['Q', 'S'] })
    expect(flights(promised()).sort()).toEqual(['Q', 'QS', 'QSC'])
    expect(() => promised().fly('P')).toThrow('the route that was chosen')
  })

  test('may go anywhere once the load is jettisoned', () => {
    expect(laden('M', ['C']).do('jettison', { load: 1 }).fly('W').now.system).toBe('W')
  })

  test('cannot dodge The Blockade’s belt in two flights, and a saved game that did stops there', () => {
    const file = 'scenarios/smuggler/the-blockade.s47.json'
    const { level } = readLevel(readFileSync(file), file)
    const nameOf = (id) => level.map.sections.find((it) => it.id === id).name
    const { name } = level.goal.deliveries.find(({ from, to }) => from === 'I' && to === 'L')
    const scenario = compile(level, carriedSchema.parse({ location: nameOf('I') }))
    const { timeline, stop } = startTimeline(scenario, 1).replay([
      { do: 'collect', delivery: name },
      { do: 'fly', system: 'B', via: ['K'] },
    ])
    expect(timeline.game.loads).toHaveLength(1)
    expect(stop).toMatchObject({
      number: 2,
      reason: `A load must go by a shortest route, and ${nameOf('B')} is not on the way to ${nameOf('L')}.`,
    })
  })
})

test('among more shortest routes than are listed, one without a hazard is offered', () => {
  const between = [...'ABCDEFG']
  const sections = [...'PZ', ...between].map((id, at) => ({
    id,
    x: 80 * at,
    y: 0,
    ...(id < 'G' && { hazard: 'asteroid-belt' }),
  }))
  const links = between.flatMap((id) => [{ between: ['P', id] }, { between: [id, 'Z'] }])
  expect(flights(voyage({ level: { map: { sections, links } } }))).toContain('GZ')
})

test('a load can be jettisoned at work, at the day’s end and before a black-hole run', () => {
  const working = laden('M', ['K']).do('work', { activity: 'passage' })
  expect(offered(working, 'jettison')).toHaveLength(1)
  const paying = working.do('seek', CAPTAIN, 2).do('roll', {}, 7).quietly()
  expect([paying.next, offered(paying, 'jettison').length]).toEqual(['costs', 1])
  const running = laden('M', ['K']).fly('K')
  expect([running.next, offered(running, 'jettison').length]).toEqual(['daring', 1])
})

test('a captain who can afford one wage of three may pay any one of them', () => {
  const crew = ['Ann', 'Bo', 'Cy'].map((name) => hand(name, {}, { wage: 100 }))
  const trip = voyage({ location: 'W', credits: 150, crew }).work('rest')
  expect(offered(trip, 'pay').map(({ unpaid }) => unpaid.join())).toEqual([
    'Bo,Cy',
    'Ann,Cy',
    'Ann,Bo',
    'Ann,Bo,Cy',
  ])
  expect(trip.do('pay', { unpaid: ['Ann', 'Cy'] }).now).toMatchObject({ credits: 50 })
  expect(Object.keys(trip.now.crew)).toEqual(['Captain', 'Bo'])
})
