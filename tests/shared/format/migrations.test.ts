import { migrate, STEPS } from '@shared/format/migrations'
import { afterEach, describe, expect, test } from 'vitest'
import { frozenFile, frozenNames, KINDS } from '../../support/files'
import { bytesOf } from '../../support/level'

test('each step is exercised by a frozen file', () => {
  const idle = Object.entries(STEPS).filter(([format, step]) =>
    Object.keys(KINDS).every((kind) =>
      frozenNames(kind, Number(format)).every((name) => {
        const content = JSON.parse(frozenFile(name, Number(format)))
        const before = JSON.stringify(content)
        step(content, kind === 'game' ? 'saved game' : kind)
        return JSON.stringify(content) === before
      }),
    ),
  )
  expect(idle).toEqual([])
})

describe('with made-up steps', () => {
  afterEach(() => void delete STEPS[0])

  test('they run in order, from the file’s own format', () => {
    const step = (name) => (content) => content.taken.push(name)
    const content = { format: 2, taken: [] }
    migrate(content, 'level', { 1: step('one'), 2: step('two'), 3: step('three') })
    expect(content).toEqual({ format: 4, taken: ['two', 'three'] })
  })

  test('they run before validation, also on a game’s copy of its level', () => {
    STEPS[0] = (content, kind) => void (kind === 'level' && (content.title = content.heading))
    const level = { format: '0', ruleset: 'spaceship47', heading: 'Old', map: {} }
    const game = { format: 0, ruleset: 'spaceship47', level }
    expect(KINDS.game.read(bytesOf(game))).toMatchObject({ format: 1, level: { title: 'Old' } })
  })
})
