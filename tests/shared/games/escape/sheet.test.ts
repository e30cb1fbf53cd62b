import { referencesOf } from '@shared/games/escape/print/rules'
import { LAYOUTS } from '@shared/print/options'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { layOutCampaign, layOutSheet, readLevel } from '../../../support/rulesets'
import { expectReadable } from '../../print/readable'
import { cargoBay, wordsOn } from '../../print/support'
import { carrying, corridor, trooper } from './corridor'

const bundled = (name: string) =>
  readLevel(readFileSync(`scenarios/escape/${name}.s47.json`), name).level
const [station, moon] = ['cinder-station', 'hollow-moon'].map(bundled)

test.each(LAYOUTS)('the %s layout is legible on A4, and names every enemy', (layout) => {
  for (const level of [station, moon]) {
    const extras = { rules: true, tokens: true, heroCards: true }
    const { pages, warnings } = layOutSheet(level, { layout, ...extras })
    expect(warnings).toEqual([])
    pages.forEach(expectReadable)
    for (const { name, space } of level.enemies)
      expect(wordsOn(...pages)).toContain(`${name} on ${space}`)
  }
})

test('the sheet says what each of the wish list’s pieces takes', () => {
  const words = wordsOn(...layOutSheet({ ...moon, houseRules: {} }, {}).pages)
  const [{ link, target }] = moon.blastDoors
  expect(words).toContain(
    `Hotwire the blast door between ${link[0]} and ${link[1]}: beat ${target}.`,
  )
  for (const { name } of moon.computers) expect(words).toContain(`Hack ${name}`)
  expect(words).toContain('Repair the droid')
})

test('the sheet explains what the level uses, and nothing else', () => {
  const wordsFor = (parts) => wordsOn(...layOutSheet(corridor(parts, 6), {}).pages)
  const bare = wordsFor({})
  expect(bare).toContain('Walk one die, or run one die plus 2.')
  expect(bare).not.toMatch(/A fight starts|Pick up|Droid:|Medpac:|Detonator:/)
  expect(wordsFor({ enemies: [trooper('D')] })).toContain('A fight starts if you stop within 3')
  expect(wordsFor({ droids: [{ space: 'B' }] })).toContain('Droid: out of a fight')
  expect(wordsFor({ items: carrying('medpac') })).toContain('Medpac: beat 2')
  const houseRules = { equalHits: true }
  expect(wordsFor({ items: carrying('detonator'), houseRules })).toContain('Detonator: reach 5')
})

test('the sheet alone says how a fight is won, lost and left', () => {
  const words = wordsOn(...layOutSheet(station, {}).pages)
  for (const rule of ['A hit defeats at once.', 'Three hits defeat a Hero or boss', 'Or flee:'])
    expect(words).toContain(rule)
  expect(words).toContain('Stop short only at a dead end, goal or droid.')
})

test.each([
  [true, 'Win any fight there to board.', 'The ship is guarded.'],
  [false, 'No fight starts there.', 'no fight starts on the ship'],
])('the sheet and the rules follow fightAtShip when it is %s', (fightAtShip, ...texts) => {
  const level = { ...station, houseRules: { fightAtShip } }
  for (const text of texts)
    expect(wordsOn(...layOutSheet(level, { rules: true }).pages)).toContain(text)
})

test('Cinder Station takes one page, with its rules and wound boxes', () => {
  const { pages } = layOutSheet(station, {})
  expect(pages).toHaveLength(1)
  expect(wordsOn(...pages)).toMatch(/Each turn.*Wounds/)
})

test('the rules take one page, and follow the house rules', () => {
  const pagesOf = (rules: boolean) => layOutSheet(station, { rules }).pages.length
  expect(pagesOf(true)).toBe(pagesOf(false) + 1)
  const textWith = (houseRules) => JSON.stringify(referencesOf([{ ...station, houseRules }]))
  expect(textWith({})).toContain('and beat the number')
  expect(textWith({ equalHits: true })).toContain('and reach the number')
  expect(textWith({ stopShort: true })).toContain('stop short on any space')
})

test('a book of two games has the rules of each', () => {
  const { pages } = layOutCampaign({ title: 'Both', levels: [cargoBay, station] }, { rules: true })
  expect(wordsOn(...pages.slice(-2))).toMatch(/Paul Baalham.*Starting a fight/)
})
