import { ORIGIN, overlap } from '@shared/base/geometry'
import { LIMITS } from '@shared/base/limits'
import { unique } from '@shared/base/lists'
import { SMALL_TEXT } from '@shared/drawing/card'
import { PALETTES } from '@shared/drawing/palette'
import { PORTRAIT_NAMES, PORTRAITS } from '@shared/drawing/portraits/bundled'
import { COLOURS } from '@shared/drawing/portraits/colours'
import { creditOf, portraitIn } from '@shared/drawing/portraits/credit'
import PATHS from '@shared/drawing/portraits/paths.json'
import { drawToken, type Token } from '@shared/drawing/token'
import { tokensOf as escapeTokens } from '@shared/games/escape/drawing/map'
import { newLevel as newStation } from '@shared/games/escape/model/presets'
import { sameRules } from '@shared/games/spaceship47/analysis/analyst'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { applyDifferences } from '@shared/games/spaceship47/edits/apply-differences'
import { differences } from '@shared/games/spaceship47/edits/differences'
import { ENEMY_TYPES, newLevel } from '@shared/games/spaceship47/model/presets'
import type { EnemyType, Level } from '@shared/games/spaceship47/model/schema'
import { readLevel } from '@shared/level/level-file'
import { layOutMap, layOutSheet } from '@shared/print/lay-out'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { RULESETS } from '@shared/registry/rulesets'
import { PNG } from 'pngjs'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const [sniper, blocker] = ENEMY_TYPES
const deck = newLevel()

const withEnemies = (figures: Record<string, string[]>, enemyTypes = [sniper, blocker]): Level => ({
  ...deck,
  enemyTypes,
  enemies: Object.entries(figures).flatMap(([type, names]) =>
    names.map((name) => ({ name, type, section: 'A' })),
  ),
})
const labelsOf = (level: Level) =>
  level.enemies.map(({ name }) => tokensOf(level).creatures.get(name)!.label)
const typesOf = (...enemyTypes: EnemyType[]) =>
  [...tokensOf({ ...deck, enemyTypes }).types.values()].map((it) => `${it.colour} ${it.portrait}`)

const pictureOf = (width: number, height: number, padding = 0) => {
  const bytes = Buffer.concat([PNG.sync.write(new PNG({ width, height })), Buffer.alloc(padding)])
  return `data:image/png;base64,${bytes.toString('base64')}`
}

describe('the bundled portraits', () => {
  it('are as `npm run portraits` takes them from their source', () => {
    const source = 'node_modules/@iconify-json/game-icons/icons.json'
    const { icons } = JSON.parse(readFileSync(source, 'utf8'))
    expect(Object.keys(PATHS)).toEqual(PORTRAIT_NAMES)
    for (const name of PORTRAIT_NAMES)
      expect(icons[PORTRAITS[name][0]].body).toContain(PATHS[name].d)
  })

  it('are credited to the authors of those shown, and no others', () => {
    const creditFor = (...portraits: (string | undefined)[]) =>
      creditOf(
        portraits.flatMap(
          (portrait) => drawToken({ side: 'hero', label: '', portrait }, ORIGIN).shapes,
        ),
      )
    expect(creditFor('turret', 'gas-mask', 'wolf')).toBe(
      'Portraits by Lorc and Skoll, game-icons.net, CC BY 3.0',
    )
    expect(creditFor(undefined, pictureOf(1, 1))).toBe('')
  })
})

describe('the colours', () => {
  const luminance = (colour: string) => {
    const [red, green, blue] = colour
      .match(/\w\w/g)!
      .map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  }
  const contrast = (a: string, b: string) =>
    Math.exp(Math.abs(Math.log(luminance(a) / luminance(b))))

  it.each(Object.entries(PALETTES))('show a portrait clearly in the %s palette', (_, palette) => {
    const isFaint = (colour: (typeof COLOURS)[number]) =>
      contrast(palette[`${colour}Mark`], palette[`${colour}Face`]) < 4.5 ||
      contrast(palette[`${colour}Line`], palette.card) < 4.5
    expect(COLOURS.filter(isFaint)).toEqual([])
  })
})

describe('where none is chosen', () => {
  it('gives each ready-made type a portrait and colour of its own, in any company', () => {
    const together = typesOf(...ENEMY_TYPES)
    expect(ENEMY_TYPES.flatMap((type) => typesOf(type))).toEqual(together)
    expect(unique(together.flatMap((it) => it.split(' ')))).toHaveLength(2 * ENEMY_TYPES.length)
  })

  it('goes by species, then by profession', () => {
    const portraits = [...tokensOf(deck).creatures.values()].map(({ portrait }) => portrait)
    expect(portraits).toEqual(['visor', 'chimpanzee', 'finned', 'robot'])
  })

  it('goes by a name before an attack, and leaves alone what another has chosen', () => {
    const rifleman = { ...sniper, name: 'Zorg' }
    expect(typesOf(rifleman)).toEqual(['red three-eyes'])
    expect(typesOf(rifleman, sniper)).toEqual(['orange cyclops', 'red three-eyes'])
    expect(typesOf(sniper, { ...blocker, portrait: 'three-eyes', colour: 'red' })[0]).toBe(
      'orange cyclops',
    )
  })

  it('keeps the letters on a diagram', () => {
    const level = withEnemies({ [sniper.name]: ['Sniper 1'], [blocker.name]: ['Ox 1', 'Ox 2'] }, [
      sniper,
      { ...blocker, portrait: 'gorilla' },
    ])
    const diagram = { ...level, map: { ...level.map, look: undefined } }
    expect(labelsOf(diagram)).toEqual(['S1', '1', '2'])
    expect(tokensOf(diagram).creatures.get('Ines')).toEqual({ side: 'hero', label: 'In' })
  })
})

describe('figures', () => {
  it.each([
    [
      ['Sniper 3', 'Sniper 1'],
      ['3', '1'],
    ],
    [['Sniper 2'], ['']],
    [
      ['Orrusk', 'Sniper 1', 'Guard 1', 'Unit 2024', 'K9'],
      ['2', '1', '3', '4', '9'],
    ],
  ])('called %j are numbered %j', (names, numbers) => {
    expect(labelsOf(withEnemies({ [sniper.name]: names }))).toEqual(numbers)
  })

  it('have letters where two types have one portrait', () => {
    const twins = [sniper, blocker].map((type) => ({ ...type, portrait: 'wolf' }))
    const level = withEnemies({ [sniper.name]: ['Sniper 1'], [blocker.name]: ['Blocker 1'] }, twins)
    expect(labelsOf(level)).toEqual(['S1', 'B1'])
  })

  it('of a type that is missing still have tokens', () => {
    expect(labelsOf(withEnemies({ Gone: ['Gone 1', 'Gone 2'] }))).toEqual(['1', '2'])
  })

  it('are alike in Escape if their names are', () => {
    const enemies = ['Trooper 1', 'Boss', 'Trooper 2'].map((name) => ({
      name,
      space: 'A',
      weapons: [],
    }))
    const tokens = [...escapeTokens({ ...newStation(), heroes: [], enemies }).values()]
    expect(tokens.map((it) => it.portrait + it.label)).toEqual(['trooper1', 'trooper2', 'horned'])
  })

  it.each([
    ['1', '3+'],
    ['12', '12+'],
    ['500', '999'],
  ])('show number %s clear of badge %s', (label, badge) => {
    const { shapes } = drawToken({ side: 'enemy', portrait: 'wolf', label, badge }, ORIGIN)
    const [number, note] = shapes.filter((it) => it.kind === 'box')
    expect(overlap(number, note)).toBe(false)
    expect(shapes.filter((it) => it.kind === 'text')).toMatchObject([
      { text: label, size: SMALL_TEXT },
      { text: badge, size: SMALL_TEXT },
    ])
  })
})

describe('a chosen portrait', () => {
  const withIts = (fields: object) => ({ ...deck, enemyTypes: [{ ...sniper, ...fields }] })
  const read = (fields: object) => {
    const bytes = new TextEncoder().encode(JSON.stringify(withIts(fields)))
    return (readLevel(RULESETS, bytes, 'level.s47.json').level as Level).enemyTypes[0]
  }

  it('fills the token without being stretched, if it is a picture', () => {
    const token: Token = tokensOf(withIts({ portrait: pictureOf(30, 10) })).types.get(sniper.name)!
    const picture = drawToken(token, ORIGIN).shapes.find((it) => it.kind === 'picture')!
    expect(picture.width / picture.height).toBeCloseTo(3)
    expect(picture.clip).toMatchObject({ kind: 'line', closed: true })
  })

  it('is read in any letter case', () => {
    expect(read({ portrait: 'Gas-Mask', colour: 'SKY' })).toMatchObject({
      portrait: 'gas-mask',
      colour: 'sky',
    })
  })

  it.each([
    [{ portrait: 'wolff' }, /portrait.*wolf\b/s],
    [{ portrait: 'data:image/gif;base64,AAAA' }, /portrait.*PNG or JPEG/s],
    [{ portrait: pictureOf(1, 1, LIMITS.smallPictureBytes) }, /256 kB/],
    [{ colour: '#ff0000' }, /colour.*red/s],
  ])('is refused with the reason (%#)', (fields, reason) => {
    expect(() => read(fields)).toThrow(reason)
  })

  it('changes no rule, and can be applied to other levels', () => {
    const [before, after] = [pictureOf(1, 1), pictureOf(2, 2)].map((portrait) =>
      withIts({ portrait }),
    )
    expect(sameRules(deck, withIts({ portrait: 'wolf', colour: 'sky' }))).toBe(true)
    expect(applyDifferences(after, before, differences(after, before)).level).toEqual(after)
  })
})

describe('on paper', () => {
  const level: Level = {
    ...withEnemies({ [sniper.name]: ['Sniper'] }, [sniper]),
    heroes: [{ ...deck.heroes[0], portrait: pictureOf(1, 1) }],
    map: { ...deck.map, sections: [{ id: 'A', x: 0, y: 0, spaces: 2 }] },
  }
  const options = { ...DEFAULT_OPTIONS, tokens: true, standees: true, heroCards: true }

  it.each([layOutSheet, layOutMap])('each page with a portrait has a credit (%#)', (layOut) => {
    const pages = layOut(RULESETS, level, options).pages.filter(({ shapes }) => creditOf(shapes))
    const words = pages.map(({ shapes }) =>
      shapes.map((it) => ('text' in it ? it.text : '')).join(' '),
    )
    expect(pages).not.toEqual([])
    for (const text of words) expect(text).toContain('Portraits by Lorc, game-icons.net')
  })

  it('low ink has line art, and none of the designer’s pictures', () => {
    const { pages } = layOutSheet(RULESETS, level, { ...options, lowInk: true })
    const shapes = pages.flatMap((page) => page.shapes)
    const portraits = shapes.filter(
      (it) => it.kind === 'path' && portraitIn(it) && it.scale! > 0.025,
    )
    expect(unique(portraits.map(portraitIn)).sort()).toEqual(['three-eyes', 'visor'])
    expect(portraits.filter(({ fill, stroke }) => fill !== 'card' || stroke !== 'ink')).toEqual([])
    expect(shapes.filter(({ kind }) => kind === 'picture')).toEqual([])
  })
})
