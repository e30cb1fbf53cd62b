// Statuses, terrain and powers under the edits that follow names.
import { borrow } from '@shared/games/spaceship47/edits/add'
import { applyDifferences } from '@shared/games/spaceship47/edits/apply-differences'
import { copyItems, pasteItems } from '@shared/games/spaceship47/edits/clipboard'
import { differences } from '@shared/games/spaceship47/edits/differences'
import { removeEntry, removeItems, rename } from '@shared/games/spaceship47/edits/names'
import { withPreset } from '@shared/games/spaceship47/edits/presets'
import { formatOf } from '@shared/games/spaceship47/model/format-2'
import { CATALOGUE, namesOf } from '@shared/games/spaceship47/model/references'
import { POWER_PRESETS } from '@shared/games/spaceship47/edits/rule-presets'
import { readCopy } from '@shared/level/clipboard'
import { FORMATS } from '@shared/registry/formats'
import { expect, test } from 'vitest'
import { frozenFile, KINDS } from '../../../../support/files'
import { bytesOf, levelOf } from '../../../../support/level'

const level = KINDS.level.read(bytesOf(frozenFile('every-rule.s47.json', 2)))
const plain = levelOf({ map: 'A-B' })
const broken = (it) => CATALOGUE.references(it).filter((use) => !CATALOGUE.resolver(it)(use))
const pasted = (into, ...ids) => {
  const text = copyItems(
    level,
    ids.map((id) => ({ kind: 'section', id })),
  )
  return pasteItems(into, readCopy(FORMATS, text, into), { offset: { x: 0, y: 300 } }).level
}

test.each([
  ['statuses', 1, 'Burning'],
  ['terrain', 0, 'Fire'],
  ['powers', 0, 'Focus'],
  ['weapons', 0, 'Torch'],
  ['enemyTypes', 1, 'Brute'],
  ['allies', 0, 'Okoro'],
])('a new name in %s is followed everywhere, and so is a deletion', (list, at, old) => {
  const quoted = (name) => `"${name}"`
  expect(JSON.stringify(rename(level, [list, at], 'Other'))).toBe(
    JSON.stringify(level).replaceAll(quoted(old), quoted('Other')),
  )
  expect(JSON.stringify(removeEntry(level, [list, at]).level)).not.toContain(quoted(old))
})

test('a power cannot take a weapon’s name', () => {
  expect(() => rename(level, ['powers', 0], 'torch')).toThrow('already taken')
})

test('a deleted section leaves terrain, routes and cut sight lines, and a table keeps its rows', () => {
  const left = removeItems(level, [{ kind: 'section', id: 'D' }]).level
  expect(broken(left)).toEqual([])
  expect(left.enemies[0].route).toEqual(['B'])
  expect(left.events[0].then).toEqual([{ roll: [[], []] }])
  expect(
    removeItems(level, [{ kind: 'section', id: 'A' }]).level.map.links[0].blocksSight,
  ).toBeUndefined()
})

test('a pasted section has its terrain, and shares the level’s own statuses', () => {
  const next = pasted(level, 'B')
  expect(next.terrain.map(({ sections }) => sections)).toEqual([['B', 'E'], undefined])
  expect(next.statuses).toEqual(level.statuses)
  expect(next.enemies.at(-1)).toMatchObject({ type: 'Guard', section: 'E', route: ['E'] })
})

test('pasting into another level brings all that is named, and no more', () => {
  const next = pasted(plain, 'B')
  expect(broken(next)).toEqual([])
  expect(next.terrain).toMatchObject([{ name: 'Fire', sections: ['C'] }])
  expect(namesOf(next, 'status')).toEqual(['Armour', 'Burning'])
})

test('a borrowed Hero brings powers, and a status of the same name but other rules stays apart', () => {
  const own = { ...plain, statuses: [{ name: 'Armour', resist: 3 }] }
  const next = borrow(own, level, [{ list: 'heroes', name: 'Ines' }]).level
  expect(broken(next)).toEqual([])
  expect(next.heroes[1]).toMatchObject({ powers: ['Focus', 'Hurry'], statuses: ['Armour 2'] })
  expect(next.terrain).toEqual([{ ...level.terrain[0], sections: undefined }])
})

test('a Hero’s powers apply to another level, with the statuses that they give', () => {
  const chosen = differences(level, plain).filter(({ field }) => field === 'powers')
  const { level: next, notes } = applyDifferences(level, plain, chosen)
  expect(broken(next)).toEqual([])
  expect(notes).toEqual(['Ines brings Stunned, Aimed, Focus and Hurry to this level.'])
})

test.each(POWER_PRESETS.map(({ entry }) => entry.name))(
  'the preset %s comes whole, and only once',
  (name) => {
    const next = withPreset(plain, 'powers', name)
    expect([broken(next), formatOf(plain), formatOf(next)]).toEqual([[], 1, 2])
    expect(withPreset(next, 'powers', name)).toBe(next)
  },
)

test('a level that loses its last new part is as it was', () => {
  const armoured = {
    ...withPreset(plain, 'statuses', 'Shielded'),
    heroes: [{ ...plain.heroes[0], statuses: ['Shielded'] }],
  }
  expect(removeEntry(armoured, ['statuses', 0]).level).toStrictEqual(plain)
})
