import { findProblems } from '@shared/games/smuggler/checks/problems'
import { levelFigures } from '@shared/games/smuggler/drawing/map'
import { copyItems, pasteItems } from '@shared/games/smuggler/edits/clipboard'
import * as entries from '@shared/games/smuggler/edits/entries'
import {
  reletterInReadingOrder,
  removeEntry,
  removeItems,
  rename,
} from '@shared/games/smuggler/edits/names'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { levelSchema } from '@shared/games/smuggler/model/schema'
import { TABLE_IDS, TABLES } from '@shared/games/smuggler/model/tables'
import { PARTS } from '@shared/games/smuggler/model/terms'
import { goalText, nameOfSystem } from '@shared/games/smuggler/model/words'
import { expect, it } from 'vitest'
import { fromClipboard } from '../../../support/rulesets'

function scenario() {
  const level = newLevel()
  level.start.systems = ['A']
  level.goal = {
    repaired: true,
    deliveries: [{ name: 'Seed', kind: 'cargo', from: 'A', to: 'B' }],
    endAt: 'B',
  }
  return level
}
const systems = (...ids) => ids.map((id) => ({ kind: 'section', id }))
const roles = (level) => ({
  goal: goalText(level),
  starts: level.start.systems?.map((id) => nameOfSystem(level, id)),
  homes: level.crew.map(({ home }) => nameOfSystem(level, home)),
})
const beside = { offset: { x: 0, y: 300 } }

it('keeps what each system is for when letters change', () => {
  const level = scenario()
  for (const next of [rename(level, ['map', 'sections', 0], 'z'), reletterInReadingOrder(level)]) {
    expect(next.map.sections.find(({ name }) => name === 'Aurelane').id).not.toBe('A')
    expect(roles(next)).toEqual(roles(level))
    expect(findProblems(next)).toEqual([])
  }
})

it('keeps the starting damage with its component', () => {
  const level = rename(scenario(), ['components', 0], 'Bow Screen')
  expect(level.start.damaged[0]).toBe('Bow Screen')
  expect(removeEntry(level, ['components', 0]).level.start.damaged).not.toContain('Bow Screen')
  const { start } = entries.setStartingDamage(level, 'Bow Screen', 2)
  expect(start.damaged).not.toContain('Bow Screen')
  expect(start.reallyDamaged).toContain('Bow Screen')
})

it('refuses the captain’s name for a crew member', () => {
  expect(() => rename(scenario(), ['crew', 0], 'captain')).toThrow('already taken')
})

it('takes out what named a deleted system, and says so', () => {
  const { level, went } = removeItems(scenario(), systems('B'))
  expect(goalText(level)).toBe('Within 20 days, have the ship fully repaired.')
  expect(went).toEqual(expect.arrayContaining(['the delivery “Seed”', 'the home of Ratchet']))
})

it('loses no role in a cut and paste', () => {
  const [level, items] = [scenario(), systems('A', 'B')]
  const pasted = fromClipboard(pasteItems)(
    removeItems(level, items).level,
    copyItems(level, items),
    beside,
  )
  expect(roles(pasted.level)).toEqual(roles(level))
})

it('gives a duplicate its own name and lanes, and no role', () => {
  const level = scenario()
  const pasted = fromClipboard(pasteItems)(level, copyItems(level, systems('A', 'B')), beside).level
  expect(pasted.map.sections.at(-1)).toMatchObject({ id: 'L', name: 'Brannock 2' })
  expect(pasted.map.links.at(-1)).toEqual({ between: ['K', 'L'] })
  expect(roles(pasted)).toEqual(roles(level))
})

it('adds entries, rows and effects that leave a scenario sound', () => {
  let level = entries.addReward(entries.addDelivery(entries.addCrewMember(scenario())))
  for (const part of PARTS) level = entries.addComponent(level, part)
  for (const id of TABLE_IDS) {
    const { rows } = level.tables[id]
    for (let at = rows.length - 1; at >= 0; at--)
      if (entries.canSplit(rows[at])) level = entries.splitRow(level, id, at)
    for (const kind of TABLES[id].effects) {
      const added = entries.addRow(level, id)
      level = structuredClone(added.level)
      level.tables[id].rows[added.index].effects = [entries.newEffect(kind)]
    }
    expect(level.tables[id].rows.length).toBeGreaterThan(rows.length)
  }
  // So many rows run past what the dice can show.
  const codes = new Set(findProblems(levelSchema.parse(level)).map(({ code }) => code))
  expect([...codes]).toEqual(['row-never-rolled'])
})

it('draws names, types and marks as words large enough to print', () => {
  const level = scenario()
  level.map.sections[2].blockade = true
  const texts = levelFigures(level).flatMap(({ shapes }) =>
    shapes.filter(({ kind }) => kind === 'text'),
  )
  expect(texts.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'Cinder Quay',
      'Settled, Crime',
      'Black holes',
      'Blockade',
      'Start',
      'Deliver',
      'Finish',
    ]),
  )
  expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(6.5)
})
