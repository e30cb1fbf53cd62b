import { newLevel } from '@shared/rulesets/smuggler/presets'
import { TABLES } from '@shared/rulesets/smuggler/tables'
import { layOutCampaign, layOutSheet } from '@shared/sheet/lay-out'
import { LAYOUTS } from '@shared/sheet/options'
import { expect, test } from 'vitest'
import { expectReadable } from '../../sheet/readable'
import { wordsOn } from '../../sheet/support'

const level = newLevel()
const EXTRAS = { rules: true, tokens: true, heroCards: true }

test.each(LAYOUTS)('the %s layout is legible on A4, with every extra', (layout) => {
  const { pages, warnings } = layOutSheet(level, { layout, ...EXTRAS })
  expect(warnings).toEqual([])
  pages.forEach(expectReadable)
  for (const text of ['Counters', 'Crew cards', 'Dan Verssen'])
    expect(wordsOn(...pages)).toContain(text)
})

test('the star map, the character and ship sheet and every table print without being asked for', () => {
  const words = wordsOn(...layOutSheet(level, {}).pages)
  const named = [...level.map.sections, ...level.components, ...level.crew].map(({ name }) => name)
  for (const text of [...named, ...Object.values(TABLES).map(({ title }) => title)])
    expect(words).toContain(text)
  expect(words).toContain('7–8 Ore: pays 200 a system')
  expect(words).toContain('A new character has 7 points and 1,000 credits')
})

test('a book prints shared tables once, and a changed table again', () => {
  const changed = structuredClone(level)
  changed.tables.cargo.rows[1].name = 'Saddles'
  const count = (levels) =>
    wordsOn(...layOutCampaign({ title: 'Two', levels }, {}).pages).match(/Farm machinery/g)!.length
  expect([count([level, level]), count([level, changed])]).toEqual([1, 2])
})
