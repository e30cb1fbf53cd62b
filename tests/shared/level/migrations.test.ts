import { migrate, STEPS } from '@shared/level/migrations'
import { valueAt } from '@shared/level/path'
import { FORMAT } from '@shared/level/validate'
import { findProblems } from '@shared/rulesets/spaceship47/checks/problems'
import { compileMission } from '@shared/rulesets/spaceship47/engine/mission'
import { positionOf, RULES } from '@shared/rulesets/spaceship47/engine/play'
import { startGame } from '@shared/rulesets/spaceship47/engine/round'
import { createHash } from 'node:crypto'
import { afterEach, describe, expect, test } from 'vitest'
import { frozen, KINDS, pathsIn } from '../../support/files'
import { bytesOf } from '../../support/level'

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1)

const open = (kind, format) => KINDS[kind].read(bytesOf(frozen(kind, format)))

/** Users have files like these. If one fails to open, write a step: never edit the file. */
const DIGESTS = {
  1: { level: '891778957ab0', campaign: '73eb26556d07', game: '0c66e60646ac' },
}

const valuesIn = (root) =>
  pathsIn(root)
    .filter((path) => path.at(-1) !== 'format')
    .map((path) => valueAt(root, path))
    .filter((value) => typeof value !== 'object')

describe.each(FORMATS)('format %i', (format) => {
  test.each(Object.keys(KINDS))('its frozen %s opens whole', (kind) => {
    const text = frozen(kind, format)
    expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(DIGESTS[format][kind])
    const saved = KINDS[kind].write(open(kind, format))
    expect(valuesIn(JSON.parse(saved))).toEqual(expect.arrayContaining(valuesIn(JSON.parse(text))))
    if (format === FORMAT) expect(saved).toBe(text)
  })

  test('its level has no error or unknown key, and its game ends where it did', () => {
    const [level, saved] = [open('level', format), open('game', format)]
    const problems = findProblems(level)
    expect(problems.filter((it) => it.severity === 'error' || it.code === 'unknown-key')).toEqual(
      [],
    )
    const game = startGame(compileMission(saved.level, saved.heroes), saved.seed, () => {})
    for (const action of saved.actions) RULES.perform(game, action, () => {})
    expect(positionOf(game)).toMatchObject({
      round: 4,
      trackers: { Alarm: 6 },
      creatures: { Ines: { health: 8 }, Pilot: { section: 'D' }, 'Warden 1': { health: 3 } },
    })
  })
})

test('each earlier format has a step, which one of its frozen files exercises', () => {
  const exercised = Object.entries(STEPS).filter(([format, step]) =>
    Object.keys(KINDS).some((kind) => {
      const content = JSON.parse(frozen(kind, Number(format)))
      const before = JSON.stringify(content)
      step(content, kind === 'game' ? 'saved game' : kind)
      return JSON.stringify(content) !== before
    }),
  )
  expect(exercised.map(([format]) => Number(format))).toEqual(FORMATS.slice(0, -1))
  expect(Object.keys(STEPS)).toHaveLength(FORMAT - 1)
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
