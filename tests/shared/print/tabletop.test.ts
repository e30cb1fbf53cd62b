import { distance } from '@shared/base/geometry'
import { SPACE } from '@shared/drawing/card'
import { creditOf } from '@shared/drawing/portraits/credit'
import { tabletopShape } from '@shared/host/tabletop'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { pixelsOf, type Page } from '@shared/print/paper'
import { TILE_UNITS } from '@shared/print/tabletop/objects'
import { exportTabletop } from '@shared/print/tabletop/tabletop'
import { RULESETS } from '@shared/registry/rulesets'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../support/level'
import { readLevel } from '../../support/rulesets'
import { cargoBay, textsOn, wordsOn } from './support'

/** Each file is its pages as JSON, so that a test can read what a picture shows. */
async function write(pages, { format, dpi }) {
  const contents = format === 'pdf' ? [pages] : pages.map((page) => ({ ...page, dpi }))
  return { files: contents.map((it) => Buffer.from(JSON.stringify(it))), warnings: [] }
}

async function tableOf(level, chosen = {}) {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  const { tabletop, warnings } = await exportTabletop(RULESETS, level, options, write)
  const { save, files } = tabletopShape.parse(tabletop)
  const read = (name) => JSON.parse(`${files.find((it) => it.name === name).bytes}`)
  const objects = JSON.parse(save).ObjectStates
  const [board] = objects
  const page: Page & { dpi: number } = read(board.CustomImage.ImageURL)
  const named = (name) => objects.find(({ Nickname }) => Nickname === name)
  /** Where a piece is, on the board's picture. */
  const placeOf = (name) => {
    const { posX, posZ } = named(name).Transform
    const scale = page.height / (board.Transform.scaleZ * TILE_UNITS)
    return { x: page.width / 2 + posX * scale, y: page.height / 2 - posZ * scale }
  }
  return { save, files, read, objects, page, named, placeOf, warnings }
}

const spacesOn = ({ shapes }: Page) =>
  shapes.filter((it) => it.kind === 'circle').filter(({ fill }) => fill === 'space')

describe('a table for Tabletop Simulator', () => {
  it.each([
    ['wide', { x: 300, y: 0 }],
    ['tall', { x: 0, y: 300 }],
    ['larger than the table', { x: 4000, y: -900 }],
  ])(
    'has each piece on a space of its section, and reserves beside a board that is %s',
    async (_, place) => {
      const level = levelOf({
        map: 'A-B',
        sections: { A: { x: 0, y: 0 }, B: place },
        enemies: {
          Guard: { section: 'B' },
          Imp: { section: 'B' },
          Ghost: { section: 'A', reserve: true },
        },
      })
      const { page, placeOf, named, warnings } = await tableOf(level)
      const letters = textsOn(page).filter(({ text }) => /^[AB]$/.test(text))
      const found = [level.heroes[0].name, 'Guard', 'Imp'].map((name) => {
        const space = spacesOn(page).find((it) => distance(it, placeOf(name)) < 0.1)
        return { space, letter: letters.find((it) => distance(it, space) < 4 * SPACE).text }
      })
      expect(found.map(({ letter }) => letter)).toEqual(['A', 'B', 'B'])
      expect(found[1].space).not.toBe(found[2].space)
      expect(placeOf('Ghost').x).toBeGreaterThan(page.width + SPACE / 2)
      expect(named('Ghost').Description).toBe('Reserve for A.')
      expect(page.width).toBeGreaterThanOrEqual(page.height)
      expect(pixelsOf(page, page.dpi).width).toBeLessThanOrEqual(4096)
      expect(/blurred/.test(warnings.join())).toBe(place.x === 4000)
    },
  )

  it('has a clean board, dice, markers, cards and the mission', async () => {
    const { save, files, read, objects, page, named } = await tableOf(cargoBay)
    expect(creditOf(page.shapes)).toBe('')
    const tints = objects
      .filter(({ Name }) => Name === 'Die_12')
      .map(({ ColorDiffuse: it }) => `${it.r} ${it.g}`)
    expect(new Set(tints)).toEqual(new Set(['0.08 0.08', '1 1', '0.8 0.1']))
    expect(objects.filter((it) => it.Name === 'Infinite_Bag').map((it) => it.Nickname)).toEqual([
      '1 Damage',
      'Used',
      '3 Damage',
    ])
    expect(wordsOn(...read(named('Mission').CustomPDF.PDFUrl))).toMatch(
      /Objective.*Rules reference/,
    )

    // Each card's number leads to the place on its sheet that bears its name.
    const { DeckIDs, ContainedObjects: cards, CustomDeck } = named('Weapons and powers')
    expect(cards.map(({ CardID }) => CardID)).toEqual(DeckIDs)
    for (const { CardID, Nickname } of cards) {
      const { FaceURL, NumWidth, NumHeight } = CustomDeck[Math.floor(CardID / 100)]
      const sheet = read(FaceURL)
      const placeOf = ({ x, y }) =>
        Math.floor((x * NumWidth) / sheet.width) +
        NumWidth * Math.floor((y * NumHeight) / sheet.height)
      expect(textsOn(sheet).find((it) => placeOf(it) === CardID % 100).text).toBe(Nickname)
    }
    expect(named('Draydun Sniper').Name).toBe('CardCustom')

    const guids = save.match(/(?<="GUID":")[\da-f]{6}(?=")/g)
    expect(new Set(guids).size).toBe(save.match(/"Transform"/g).length)
    expect(new Set(save.match(/(?<=url":")[^"]+/gi))).toEqual(
      new Set(files.map(({ name }) => name)),
    )
  })

  it('keeps the Heroes of a draft with no start, beside the board', async () => {
    const { page, placeOf } = await tableOf(levelOf({ map: 'A-B', start: [] }))
    expect(placeOf('Ines').x).toBeGreaterThan(page.width)
  })

  it('renames only the files that an edit changes', async () => {
    const level = levelOf({ map: 'A-B' })
    const namesOf = async (it) => (await tableOf(it)).files.map(({ name }) => name)
    const before = await namesOf(level)
    const after = await namesOf({
      ...level,
      heroes: level.heroes.map((it) => ({ ...it, health: 19 })),
    })
    expect(after.filter((it) => !before.includes(it)).map((it) => it.split('-')[0])).toEqual([
      'cards',
      'mission',
    ])
  })

  it('follows the house rules, hides a hidden tracker, and keeps a name from being markup', async () => {
    const level = levelOf({
      map: 'A-B',
      enemies: { '[b]Boss': { section: 'B' } },
      trackers: { Noise: {}, Doom: { hidden: true } },
    })
    const diceOf = ({ objects }) =>
      new Set(objects.map(({ Name }) => Name).filter((it) => it.startsWith('Die')))
    const table = await tableOf({ ...level, houseRules: { dieSides: 6 } })
    expect(diceOf(table)).toEqual(new Set(['Die_6', 'Die_12']))
    expect(table.save).toContain('Noise')
    expect(table.save).not.toMatch(/Doom|\[b\]/)
    const odd = await tableOf({ ...level, houseRules: { dieSides: 7 } })
    expect(diceOf(odd)).toEqual(new Set(['Die_12']))
    expect(odd.warnings.join()).toContain('no dice with 7 sides')
  })

  it('refuses more cards than its pictures can hold', async () => {
    const level = levelOf({
      map: 'A-B',
      enemies: Object.fromEntries(
        Array.from({ length: 201 }, (_, at) => [`E${at}`, { section: 'B' }]),
      ),
    })
    await expect(tableOf(level)).rejects.toThrow('over 200 cards')
  })

  it.each([
    ['escape/hollow-moon', 'Wren'],
    ['smuggler/a-ship-of-sorts', 'Ship'],
  ])('is laid for %s too, with its own dice', async (file, piece) => {
    const { level } = readLevel(readFileSync(`scenarios/${file}.s47.json`), file)
    const { save, named } = await tableOf({ ...level, map: { ...level.map, look: 'diagram' } })
    expect(named(piece).Name).toBe('Custom_Tile')
    expect(new Set(save.match(/Die_\d+/g))).toEqual(new Set(['Die_6']))
  })
})
