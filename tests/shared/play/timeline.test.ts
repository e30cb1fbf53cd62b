import { positionOf, startTimeline } from '@shared/games/spaceship47/engine/play'
import { Refusal } from '@shared/play/rules'
import { expect, test } from 'vitest'
import { missionOf } from '../../support/table'

const END_PHASE = { do: 'end-phase' }

const move = (hero, to) => ({ do: 'move', hero, to })
const start = (sketch = {}) =>
  startTimeline(missionOf({ heroes: { Ines: {}, Bongo: {} }, ...sketch }), 1)
const bothMoved = (sketch = {}) => start(sketch).play(move('Ines', 'B')).play(move('Bongo', 'B'))

/** 'movement B A': the phase, and where Ines and Bongo are. */
function summary({ game }) {
  const { phase, creatures } = positionOf(game)
  return `${phase} ${creatures.Ines.section} ${creatures.Bongo.section}`
}

test('playing gives a new timeline and leaves the old one as it was', () => {
  const before = start()
  expect(summary(before.play(move('Ines', 'B')))).toBe('movement B A')
  expect([summary(before), before.actions]).toEqual(['movement A A', []])
})

test('a phase ends by itself once every Hero is done, and that is recorded', () => {
  expect(summary(bothMoved())).toBe('action B B')
  expect(bothMoved().actions).toEqual([move('Ines', 'B'), move('Bongo', 'B'), END_PHASE])
})

test('nothing follows the end of the game', () => {
  const won = bothMoved({ objectives: [{ kind: 'reach', sections: ['B'] }] })
  expect([won.game.outcome, won.actions.length]).toEqual(['won', 2])
})

test('undo takes back what followed by itself along with its cause, and redo restores both', () => {
  const undone = bothMoved().undo()
  expect([summary(undone), undone.actions.length]).toEqual(['movement B A', 1])
  expect(summary(undone.undo().redo())).toBe('movement B A')
  expect(summary(undone.redo())).toBe('action B B')
})

test('a phase that the players ended is a step of its own', () => {
  expect(summary(start().play(move('Ines', 'B')).play(END_PHASE).undo())).toBe('movement B A')
})

test('undo and redo stop at the ends', () => {
  expect([start().canUndo, start().undo().position]).toEqual([false, 0])
  expect([bothMoved().canRedo, bothMoved().redo().position]).toEqual([false, 3])
  expect([bothMoved().at(-5).position, bothMoved().at(99).position]).toEqual([0, 3])
})

test('playing on after an undo drops the old future', () => {
  const other = bothMoved().at(0).play(move('Bongo', 'B'))
  expect([other.actions, other.canRedo]).toEqual([[move('Bongo', 'B')], false])
})

test('undoing a roll and trying again gives the same dice', () => {
  const climbed = start({ links: { 'A-B': { physique: 2 } } }).play(move('Ines', 'B'))
  const again = climbed.undo().play(move('Ines', 'B'))
  expect(again.moments[1].events).toEqual(climbed.moments[1].events)
  expect(again.actions[0].rolls).toHaveLength(1)
})

test('an action refused halfway through changes nothing', () => {
  const timeline = bothMoved()
  const bomb = { do: 'attack', hero: 'Ines', weapon: 'Bomb', target: 'C' }
  expect(() => timeline.play({ ...bomb, rolls: ['failure', 'A'] })).toThrow(Refusal)
  expect(timeline.play(bomb).moments).toEqual(bothMoved().play(bomb).moments)
})

test('a replay stops at the first illegal action, with its number and the reason', () => {
  const { timeline, stop } = start().replay([move('Ines', 'B'), move('Bongo', 'C'), END_PHASE])
  expect(stop).toEqual({ number: 2, reason: 'No link joins A to C.' })
  expect(summary(timeline)).toBe('movement B A')
})

test('a replayed game is undone in the same steps as it was played', () => {
  const { timeline } = start().replay(bothMoved().actions)
  expect(summary(timeline.undo())).toBe('movement B A')
})

test('what would follow by itself can be left to someone, as a step that undoes alone', () => {
  const byHand = (action) => action.do === 'end-phase'
  const waiting = start().play(move('Ines', 'B')).play(move('Bongo', 'B'), byHand)
  const ended = waiting.play(END_PHASE, byHand)
  expect([waiting, ended, ended.undo()].map(summary)).toEqual([
    'movement B B',
    'action B B',
    'movement B B',
  ])
})
