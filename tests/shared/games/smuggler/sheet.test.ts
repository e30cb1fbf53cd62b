import { newLevel } from '@shared/games/smuggler/model/presets'
import { TABLES } from '@shared/games/smuggler/model/tables'
import { LAYOUTS } from '@shared/print/options'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { layOutCampaign, layOutSheet, readLevel } from '../../../support/rulesets'
import { expectReadable } from '../../print/readable'
import { textsOn, wordsOn } from '../../print/support'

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

test.each(['a4', 'letter'] as const)('a bundled scenario’s sheet is one %s page', (paper) => {
  const folder = new URL('../../../../scenarios/smuggler/', import.meta.url)
  const files = readdirSync(folder).filter((name) => name.endsWith('.s47.json'))
  expect(files).not.toEqual([])
  for (const file of files) {
    const { pages, warnings } = layOutSheet(
      readLevel(readFileSync(new URL(file, folder)), file).level,
      {
        paper,
      },
    )
    expect(warnings).toEqual([])
    expect(wordsOn(pages[1])).toContain('Character and ship')
    expect(wordsOn(pages[2])).toContain('Tables')
  }
})

test.each(LAYOUTS)('the %s layout lists the crew once', (layout) => {
  const words = wordsOn(...layOutSheet(level, { layout }).pages)
  expect(words.split(`${level.crew[0].name}.`)).toHaveLength(2)
})

test('the crew are not split so as to leave one alone in a column', () => {
  const [, page] = layOutSheet(level, { layout: 'book' }).pages
  const columns = level.crew.map(
    ({ name }) => textsOn(page).find(({ text }) => text.startsWith(`${name}.`))!.x,
  )
  for (const x of columns) expect(columns.filter((it) => it === x).length).toBeGreaterThan(1)
})

test('a table’s results start level, however wide their totals', () => {
  const texts = layOutSheet(level, {}).pages.flatMap(textsOn)
  const startOf = (words: string) => texts.find(({ text }) => text.startsWith(words))!.x
  expect(startOf('Medicine')).toBe(startOf('No cargo'))
})

test('a book prints shared tables once, and a changed table again', () => {
  const changed = structuredClone(level)
  changed.tables.cargo.rows[1].name = 'Saddles'
  const count = (levels) =>
    wordsOn(...layOutCampaign({ title: 'Two', levels }, {}).pages).match(/Farm machinery/g)!.length
  expect([count([level, level]), count([level, changed])]).toEqual([1, 2])
})
