import { useClipboard } from '@renderer/features/edit/clipboard'
import { useEnemyPalette } from '@renderer/games/spaceship47/edit/enemy-palette'
import { useSight } from '@renderer/games/spaceship47/edit/overlays/sight'
import { useDocument } from '@renderer/state/document'
import { rename, retype } from '@shared/games/spaceship47/edits/names'
import { addSection } from '@shared/level/section-kit'
import { beforeEach, describe, expect, test } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { levelAt, names, reopened, sectionItems } from '../../support/editing'
import { levelOf } from '../../support/level'
import { analystOf } from '../../support/rulesets'

let doc
beforeEach(async () => {
  await startEditor()
  doc = useDocument()
})

describe('after a cut', () => {
  const level = levelOf({
    start: ['B'],
    enemies: { Guard: { section: 'C' } },
    objectives: [{ kind: 'reach', sections: ['C'] }],
    events: [{ when: { heroIn: ['B'] }, then: [{ remove: 'Guard' }] }],
  })
  const paste = () => useClipboard().paste({ centre: { x: 0, y: 500 } })
  const counts = () => [doc.level.map.sections.length, doc.level.events.length]
  beforeEach(() => {
    doc.load(level)
    useClipboard().cut('Cut', sectionItems('B C'))
  })

  test('the first paste is a move, and the second a copy that does not hide it', () => {
    doc.edit('Add', (it) => addSection(it, { x: 900, y: 0 }))
    paste()
    expect(counts()).toEqual([4, 1])
    paste()
    expect(counts()).toEqual([6, 1])
    expect(new Set(doc.level.map.sections.map(({ x, y }) => `${x} ${y}`)).size).toBe(6)
  })

  test('undoing the paste lets it be moved again, and undoing the cut leaves a copy', () => {
    paste()
    doc.undo()
    paste()
    expect(counts()).toEqual([3, 1])
    doc.undo()
    doc.undo()
    paste()
    expect(counts()).toEqual([5, 1])
  })

  test('it is still a move once the level has been saved and opened', () => {
    doc.load(reopened(doc.level))
    paste()
    expect(doc.level.map.links).toEqual(level.map.links)
  })

  test('another level gets the start, objectives and events too', () => {
    doc.load({ ...levelOf({ map: 'A-B' }), title: 'Other', start: [], objectives: [] })
    paste()
    expect(doc.level).toMatchObject({
      start: ['C'],
      objectives: [{ kind: 'reach', sections: ['D'] }],
      events: [{ when: { heroIn: ['C'] }, then: [{ remove: 'Guard' }] }],
    })
  })
})

describe('renaming an enemy type', () => {
  const renameTo = (name) => doc.edit('Rename', (it) => rename(it, ['enemyTypes', 0], name))

  test('keeps it in hand, through undo too, though a ready-made type has the old name', () => {
    doc.load(levelOf())
    const palette = useEnemyPalette()
    const stock = (palette.chosenName = palette.presets[0].name)
    palette.place('B')
    renameTo('Hull Crawler')
    palette.place('B')
    expect(names(doc.level.enemyTypes)).toEqual(['Hull Crawler'])
    expect(names(doc.level.enemies)).toEqual(['Crawler 1', 'Crawler 2'])
    doc.undo()
    doc.undo()
    expect(palette.chosen.name).toBe(stock)
  })

  test('renames only the enemies that are numbered after it, with their uses', () => {
    const base = levelOf({ enemies: { Guard: { section: 'B' }, Dog: { section: 'C' } } })
    const of = (type, ...all) => all.map((name) => ({ name, type, section: 'B' }))
    doc.load({
      ...base,
      enemyTypes: ['Old Sniper', 'Dog'].map((name) => ({ ...base.enemyTypes[0], name })),
      enemies: [...of('Old Sniper', 'Sniper 1', 'Vex', 'Sniper 4'), ...of('Dog', 'scout 1')],
      objectives: [{ kind: 'defeat', enemies: ['Sniper 4'] }],
    })
    expect(retype(doc.level, ['enemies', 2], 'Dog').objectives[0].enemies).toEqual(['Dog 4'])
    renameTo('Scout')
    expect(names(doc.level.enemies)).toEqual(['Scout 2', 'Vex', 'Scout 4', 'scout 1'])
    expect(doc.level.objectives[0].enemies).toEqual(['Scout 4'])
  })
})

test('the range of sight is saved with its level, and changes neither format nor rules', () => {
  const before = levelAt({ A: [0, 0], B: [300, 0] })
  doc.load(before)
  const sight = useSight()
  sight.range = 400
  expect(analystOf(before).sameRules(before, doc.level)).toBe(true)
  sight.isShown = true
  sight.accept(sight.lines)
  const saved = reopened(doc.level)
  expect(saved).toMatchObject({ format: 1, map: { sections: [{ targets: ['B'] }, {}] } })
  doc.load(before)
  expect(sight.range).toBe(220)
  doc.load(saved)
  sight.isShown = true
  expect(sight.lines).toEqual([])
})
