import { expect, test } from 'vitest'
import { play } from '../../../../support/table'

const cast = {
  allies: { Doc: { section: 'B' } },
  enemies: {
    Foe: { section: 'B' },
    Late: { section: 'B', reserve: true, tactics: [{ move: { goTo: 'C' } }] },
    Extra: { section: 'C', reserve: true, minHeroes: 2 },
  },
  trackers: { Alarm: { limit: 5 } },
}

/** A game whose first checkpoint has fired these effects. */
const after = (...then) => play({ ...cast, events: [{ then }] })

test('`say` shows its text', () => {
  expect(after({ say: 'One' }, { say: 'Two' }).said).toEqual(['One', 'Two'])
})

test('`spawn` brings in a reserve', () => {
  expect(after({ spawn: 'Late' }).where('Late')).toBe('B')
})

test('`spawn` brings it in only once', () => {
  const game = play({ ...cast, events: [{ repeat: true, then: [{ spawn: 'Late' }] }] })
  expect([game.endRound().where('Late'), game.endRound().where('Late')]).toEqual(['B', 'C'])
})

test.each(['Doc', 'Foe', 'Late'])('`remove` defeats %s, on the map or not', (name) => {
  expect(after({ remove: name }).position.creatures[name]).toMatchObject({
    section: null,
    health: 0,
  })
})

test('an effect on one who takes no part does nothing', () => {
  expect(after({ spawn: 'Extra' }, { remove: 'Extra' }).position).toEqual(after().position)
})

test('`link` sets a link’s state, whichever end is named first', () => {
  const [close, open] = ['closed', 'open'].map((state) => ({ link: ['B', 'A'], state }))
  expect(after(close).destinations('Ines')).toEqual([])
  expect(after(close, open).destinations('Ines')).toEqual(['B'])
})

test('`link` leaves a link’s difficulty and direction as they were', () => {
  const game = play({
    links: { 'A-B': { state: 'closed', physique: 3, oneWay: true } },
    events: [{ then: [{ link: ['B', 'A'], state: 'open' }] }],
  })
  expect(game.move('Ines', 'B', 'success').pools).toHaveLength(1)
  expect(game.endRound().destinations('Ines')).toEqual(['C'])
})

test('`damage` hits every creature there, once', () => {
  expect(after({ damage: 4, sections: ['B', 'C', 'B'] }).wounds).toEqual({ Doc: 4, Foe: 4 })
})

test('`heal` mends only Heroes there, up to their starting health', () => {
  const blast = { damage: 4, sections: ['A', 'B'] }
  expect(after(blast, { heal: 3, sections: ['B'] }).wounds).toEqual({ Ines: 4, Doc: 1, Foe: 4 })
  expect(after(blast, { heal: 99, sections: ['A', 'B'] }).wounds).toEqual({ Foe: 4 })
})

test('`heal` does not bring back the defeated', () => {
  expect(after({ remove: 'Doc' }, { heal: 5, sections: ['B'] }).health('Doc')).toBe(0)
})

test('`tracker` goes up and down, never below 0, and may pass its limit', () => {
  const alarm = (...changes) => after(...changes.map((add) => ({ tracker: 'Alarm', add }))).position
  expect(alarm(3, -1).trackers.Alarm).toBe(2)
  expect(alarm(1, -9, 2).trackers.Alarm).toBe(2)
  expect(alarm(8)).toMatchObject({ trackers: { Alarm: 8 }, outcome: 'lost' })
  expect(alarm(8, -4).outcome).toBe('playing')
})

test('`lose` ends the game once the checkpoint’s other effects have fired', () => {
  const game = after({ lose: 'The reactor blows.' }, { say: 'Still heard' }, { lose: 'Again.' })
  expect([game.outcome, game.said]).toEqual(['lost', ['Still heard']])
  expect(game.log.at(-1)).toBe('Lost. The reactor blows.')
})
