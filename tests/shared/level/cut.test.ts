import { mapItems } from '@shared/drawing/elements'
import { EditError, setField } from '@shared/format/edits'
import * as escape from '@shared/games/escape/edits/clipboard'
import * as escapeNames from '@shared/games/escape/edits/names'
import * as smuggler from '@shared/games/smuggler/edits/clipboard'
import * as smugglerNames from '@shared/games/smuggler/edits/names'
import { MOVER } from '@shared/games/spaceship47/edits/clipboard'
import {
  reletterInReadingOrder,
  removeEntry,
  removeItems,
  rename,
} from '@shared/games/spaceship47/edits/names'
import { writeCut } from '@shared/level/cut'
import { moveItems } from '@shared/level/element-edits'
import { addSection } from '@shared/level/section-kit'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { dangling, reopened, sectionItems } from '../../support/editing'
import { levelOf } from '../../support/level'
import { randomEdits } from '../../support/generated/random-edits'
import { readCut, readLevel } from '../../support/rulesets'

const SPACESHIP = { mover: MOVER, removeItems }
const ESCAPE = { mover: escape.MOVER, removeItems: escapeNames.removeItems }
const SMUGGLER = { mover: smuggler.MOVER, removeItems: smugglerNames.removeItems }
const BY = { x: 7, y: 3000 }
const levelIn = (name) => readLevel(readFileSync(`${name}.s47.json`), name).level

function moved(rules, level, items, meanwhile = (it) => it, place = { offset: BY }) {
  const left = meanwhile(rules.removeItems(level, items).level)
  return rules.mover.moveBack(readCut(writeCut({ level, items }), left), left, place)
}

test.each([
  ['tests/fixtures/levels/habitat-ring', SPACESHIP],
  ['tests/fixtures/levels/reactor-span', SPACESHIP],
  ['tests/fixtures/levels/command-deck', SPACESHIP],
  ['scenarios/escape/hollow-moon', ESCAPE],
  ['scenarios/smuggler/the-blockade', SMUGGLER],
])('in %s, cut and paste gives just what a drag does', (name, rules) => {
  const level = levelIn(name)
  const all = mapItems(level.map).filter(({ kind }) => kind !== 'link')
  const check = (items) => {
    const pasted = moved(rules, level, items)
    expect(pasted).toEqual({ level: moveItems(level, items, BY), items, notes: [] })
  }
  check(all)
  fc.assert(fc.property(fc.subarray(all, { minLength: 1 }), check), { seed: 47, numRuns: 12 })
})

describe('after other edits', () => {
  const level = levelOf({
    map: 'A-B-C-D',
    start: ['B'],
    sections: { A: { targets: ['C'] } },
    enemies: { Guard: { section: 'B', tactics: [{ move: { patrol: ['A', 'B', 'C'] } }] } },
    trackers: { Alarm: {} },
    events: [{ when: { heroIn: ['B'] }, then: [{ tracker: 'Alarm', add: 1 }] }],
  })
  const after = (meanwhile) => moved(SPACESHIP, level, sectionItems('B C'), meanwhile)

  test('a letter that has been taken is changed everywhere', () => {
    const pasted = after((it) => addSection(it, { x: 0, y: 200 }))
    expect(pasted.items).toEqual(sectionItems('E C'))
    expect(pasted.level).toMatchObject({
      start: ['E'],
      enemyTypes: [{ tactics: [{ move: { patrol: ['A', 'E', 'C'] } }] }],
      events: [{ when: { heroIn: ['E'] } }],
    })
  })

  test('what comes back follows new letters and names', () => {
    const pasted = after((it) => reletterInReadingOrder(rename(it, ['trackers', 0], 'Noise')))
    const links = pasted.level.map.links.map(({ between }) => between.join(''))
    expect(links).toEqual(['AD', 'DC', 'CB'])
    expect(pasted.level.events[0].then).toEqual([{ tracker: 'Noise', add: 1 }])
  })

  test('a list that has grown keeps both', () => {
    const pasted = after((it) => setField(it, ['map', 'sections', 0, 'targets'], ['D']))
    expect(pasted.level.map.sections[0].targets).toEqual(['C', 'D'])
  })

  test('what can no longer stand is left out, and named', () => {
    const pasted = after((it) => removeEntry(it, ['trackers', 0]).level)
    expect(pasted.level.events).toEqual([])
    expect(pasted.notes).toEqual([expect.stringContaining('the event')])
  })

  test('of any kind, every section comes back and nothing dangles', () => {
    const rolls = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())))
    const check = (level, stream) => {
      const roll = (below) => stream.next().value % below
      const items = mapItems(level.map).filter(({ kind }) => kind === 'section' && roll(3) === 0)
      let edited
      const pasted = moved(SPACESHIP, level, items, (left) => {
        const edits = Object.values(randomEdits(left, level, roll))
        try {
          return (edited = edits[roll(edits.length)]())
        } catch (error) {
          if (!(error instanceof EditError)) throw error
          return (edited = left)
        }
      })
      const ids = new Set(pasted.level.map.sections.map(({ id }) => id))
      expect(ids.size).toBe(edited.map.sections.length + items.length)
      expect(dangling(reopened(pasted.level))).toEqual([])
    }
    fc.assert(fc.property(arbitraryLevel, rolls, check), { seed: 47, numRuns: 60 })
  })
})

describe('a piece alone goes where it is pasted, and is still named by', () => {
  const cutAlone = (rules, level, id, { x, y }) =>
    moved(rules, level, [{ kind: 'creature', id }], undefined, { centre: { x, y } }).level

  test('its objective', () => {
    const objectives = [{ kind: 'defeat', enemies: ['Guard'] }]
    const level = levelOf({ enemies: { Guard: { section: 'B' } }, objectives })
    expect(cutAlone(SPACESHIP, level, 'Guard', level.map.sections[2])).toEqual(
      setField(level, ['enemies', 0, 'section'], 'C'),
    )
  })

  test('the computer that shuts it down', () => {
    const station = levelIn('scenarios/escape/hollow-moon')
    const { name } = station.enemies[0]
    const level = setField(station, ['computers', 0, 'shutsDown'], [name])
    const free = level.map.sections.find(({ id }) => id === level.droids[0].space)
    expect(cutAlone(ESCAPE, level, name, free)).toEqual(
      setField(level, ['enemies', 0, 'space'], free.id),
    )
  })
})
