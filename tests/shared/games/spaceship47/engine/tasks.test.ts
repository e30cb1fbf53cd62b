import { expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const hacking = {
  heroes: { Ines: {}, Bongo: {} },
  tasks: { Hack: { attribute: 'intelligence', difficulty: 5 } },
  trackers: { Alarm: { perFailedTask: 2 }, Noise: { perFailedTask: 1 }, Clock: { perRound: 1 } },
}

test('a task rolls its attribute against its difficulty, with no white die', () => {
  expect(act(hacking).task('Ines', 'Hack').pools).toEqual([{ black: 4, white: 0, red: 5 }])
})

test('a success completes it for good, and raises no tracker', () => {
  const game = act(hacking).task('Ines', 'Hack', 'success')
  expect(game.position.trackers).toEqual({ Alarm: 0, Noise: 0, Clock: 0 })
  expect(() => game.task('Bongo', 'Hack')).toThrow('“Hack” is already complete.')
})

test('a failure raises each tracker by its `perFailedTask`, and another Hero may try', () => {
  const game = act(hacking).task('Ines', 'Hack', 'failure').task('Bongo', 'Hack', 'failure')
  expect(game.position.trackers).toEqual({ Alarm: 4, Noise: 2, Clock: 0 })
})

test('a task is the Hero’s one action', () => {
  expect(() => play(hacking).task('Ines', 'Hack')).toThrow('wait for the Action phase')
  const game = act(hacking).task('Ines', 'Hack', 'failure')
  expect(() => game.attack('Ines', 'Bomb', 'B')).toThrow('Ines has already acted this round.')
})

test('a task is tried only in its section', () => {
  const game = act({ tasks: { Hack: { section: 'B' } } })
  expect(() => game.task('Ines', 'Hack')).toThrow('“Hack” can be tried only in B.')
})

test('a task is tried only while its condition holds', () => {
  const game = act({ tasks: { Hack: { when: { round: 2 } } } })
  expect(() => game.task('Ines', 'Hack')).toThrow(
    '“Hack” can be tried only when it is round 2 or later.',
  )
  expect(game.endRound().endPhase().task('Ines', 'Hack', 'success').game.done).toEqual([true])
})

test('an unknown task is refused', () => {
  expect(() => act(hacking).task('Ines', 'Dance')).toThrow('There is no task “Dance”.')
})
