import { boundsOf, centreOf, contains, distance, grown, overlap } from '@shared/base/geometry'
import { SPACE } from '@shared/drawing/card'
import { withLook } from '@shared/drawing/look'
import { cornersOf } from '@shared/drawing/shapes'
import { tokensOf as creaturesOf } from '@shared/games/spaceship47/drawing/tokens'
import type { HouseRules, Level } from '@shared/games/spaceship47/model/schema'
import { CUT_LINE } from '@shared/print/cut-outs/cut-outs'
import { frameOf, type Leaf } from '@shared/print/frame'
import { DEFAULT_OPTIONS, type PrintOptions } from '@shared/print/options'
import {
  bodySizeOn,
  LEAST_TEXT,
  PAPERS,
  SheetError,
  type Page,
  type Paper,
} from '@shared/print/paper'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { levelOf } from '../../support/level'
import { extraPages } from '../../support/rulesets'
import { cargoBay, inkOf, textsOn, wordsOn } from './support'

const papers = Object.keys(PAPERS) as Paper[]
const EVERYTHING = { tokens: true, standees: true, heroCards: true, rules: true }
const [ines] = cargoBay.heroes
const [sniper] = cargoBay.enemies
/** Its creatures have letters in place of portraits. */
const diagram = withLook(cargoBay, 'diagram')

const pagesOf = (levels: Level[], options: Partial<PrintOptions>) =>
  extraPages(levels, { ...DEFAULT_OPTIONS, ...options }).pages

/** What is written on each thing that is cut out. */
function cutOut(pages: Page[]): string[] {
  return pages.flatMap((page) =>
    page.shapes.flatMap((cut) => {
      if (cut.weight !== CUT_LINE.weight || (cut.kind !== 'box' && cut.kind !== 'circle')) return []
      const inside = textsOn(page).filter((text) => {
        const centre = centreOf(inkOf(text))
        return cut.kind === 'box' ? contains(cut, centre) : distance(cut, centre) < cut.radius
      })
      return inside.map(({ text }) => text).join(' ')
    }),
  )
}

function expectReadable(levels: Level[], options: Partial<PrintOptions>): Page[] {
  const { paper = 'a4', largePrint } = options
  const { width, height } = PAPERS[paper]
  const pages = pagesOf(levels, options)
  for (const page of pages) {
    expect([page.width, page.height].sort((a, b) => a - b)).toEqual([width, height])
    const { body, inside } = frameOf(page, bodySizeOn(paper, largePrint))
    // Cards have no running head, and reach a little into the side margins.
    const area = (page as Leaf).head ? grown(inside, 0.25) : body
    expect(textsOn(page).filter(({ size }) => size < LEAST_TEXT)).toEqual([])
    const inks = textsOn(page).map((shape) => ({ ...inkOf(shape), text: shape.text }))
    const strays = [...inks, ...page.shapes.filter((shape) => shape.kind === 'box')].filter(
      (it) =>
        Math.min(it.x - area.x, it.y - area.y) < -0.01 ||
        it.x + it.width > area.x + area.width + 0.01 ||
        it.y + it.height > area.y + area.height + 0.01,
    )
    expect(strays).toEqual([])
    expect(inks.filter((a, at) => inks.some((b, other) => other > at && overlap(a, b)))).toEqual([])
  }
  return pages
}

describe('the extra pages', () => {
  it('are left out unless asked for', () => {
    expect(extraPages([cargoBay], DEFAULT_OPTIONS)).toEqual({ pages: [], warnings: [] })
  })

  it.each(papers)('are readable on %s, in both sizes of print', (paper) => {
    for (const largePrint of [false, true])
      expectReadable([cargoBay], { ...EVERYTHING, paper, largePrint })
  })

  it('are readable for any levels', () => {
    const levels = fc.array(arbitraryLevel, { minLength: 1, maxLength: 2 })
    fc.assert(
      fc.property(levels, fc.constantFrom(...papers), fc.boolean(), (some, paper, largePrint) => {
        expectReadable(some, { ...EVERYTHING, paper, largePrint })
      }),
      { seed: 47, numRuns: 30 },
    )
  })

  it('say when there is nothing to cut out', () => {
    const options = { ...DEFAULT_OPTIONS, tokens: true, heroCards: true }
    const { pages, warnings } = extraPages([{ ...cargoBay, heroes: [], enemies: [] }], options)
    expect(pages).toEqual([])
    expect(warnings).toEqual([expect.stringContaining('tokens'), expect.stringContaining('cards')])
  })

  it('stop at 500 pages', () => {
    const crowds = Array.from({ length: 80 }, (_, level) => ({
      ...diagram,
      enemies: Array.from({ length: 500 }, (_, at) => ({ ...sniper, name: `L${level} ${at}` })),
    }))
    const wordy = { ...cargoBay, heroes: [{ ...ines, species: 'a\n'.repeat(100_000) }] }
    expect(() => pagesOf(crowds, { tokens: true })).toThrow(SheetError)
    expect(() => pagesOf([wordy], { heroCards: true })).toThrow('500 pages')
  })
})

describe('tokens', () => {
  const tokensOf = (...levels: Level[]) => cutOut(pagesOf(levels, { tokens: true }))

  it('are the size of a space', () => {
    const [page] = pagesOf([cargoBay], { tokens: true, paper: 'a2', largePrint: true })
    const cut = page.shapes.find((shape) => shape.kind === 'circle')!
    expect(2 * cut.radius + cut.weight!).toBeCloseTo(SPACE)
  })

  it('give each creature its label from the map, its name and the party that it needs', () => {
    const level = {
      ...diagram,
      allies: [{ ...ines, name: 'Doctor Okoro', section: 'A', reserve: true }],
      enemies: [...cargoBay.enemies, { ...sniper, name: 'Stalker', reserve: true, minHeroes: 12 }],
    }
    const tokens = tokensOf(level)
    for (const [name, { label }] of creaturesOf(level).creatures)
      expect(tokens.filter((text) => text.startsWith(`${label} ${name}`))).toHaveLength(1)
    expect(tokens).toEqual(expect.arrayContaining(['S1 Sniper 1', 'St Stalker 12+']))
    expect(tokensOf(withLook(level, 'deck'))).toEqual(
      expect.arrayContaining(['Ines', 'Doctor Okoro', '1 Sniper 1', '6 12+ Stalker']),
    )
  })

  it('are not repeated for a second level', () => {
    const sequel = { ...diagram, enemies: [sniper, { ...sniper, name: 'Brute' }] }
    expect(tokensOf(diagram, sequel).sort()).toEqual([...tokensOf(diagram), 'Br Brute'].sort())
    expect(tokensOf(cargoBay, structuredClone(cargoBay))).toEqual(tokensOf(cargoBay))
  })

  it('give in full a name that is too long to fit', () => {
    const name = 'Wing Commander Wilhelmina Featherstonehaugh'
    const wordsFor = (level: Level) =>
      wordsOn(...expectReadable([{ ...level, heroes: [{ ...ines, name }] }], { tokens: true }))
    expect(wordsFor(diagram)).toContain(`WF is ${name}`)
    expect(wordsFor(cargoBay)).toContain(name)
  })

  it('come with only the markers that the level needs', () => {
    const bare = { ...levelOf({ map: 'A-B-C' }), heroes: [], enemies: [] }
    const level: Level = {
      ...bare,
      tasks: [{ name: 'Hack', section: 'A', attribute: 'vision', difficulty: 1 }],
      events: (['closed', 'open', 'closed'] as const).map((state) => ({
        then: [{ link: ['B', 'A'], state }],
      })),
      enemyTypes: [{ ...cargoBay.enemyTypes[0], health: 3 }],
      enemies: [sniper],
    }
    expect(tokensOf(bare)).toEqual([])
    expect(tokensOf(level).slice(1)).toEqual(['Closed', 'Task done', '1 Damage', '1 Damage'])
  })
})

describe('Hero cards', () => {
  const cardsOf = (...levels: Level[]) => cutOut(pagesOf(levels, { heroCards: true }))

  it('hold all that a player needs, with a card for each thing that each Hero carries', () => {
    const cards = cardsOf(cargoBay)
    expect(cards[0]).toBe(
      'Ines Hero: Human Deadeye Health 5 Physique 2 Vision 3 Intelligence 1 Carries Pulse Rifle and Fireball. Damage taken 1 2 3 4 5',
    )
    expect(cardsOf(diagram)[0]).toContain('Deadeye In Health')
    expect(cards[1]).toContain('Sure-footed. Crosses')
    expect(cards.slice(4)).toHaveLength(cargoBay.heroes.flatMap((it) => it.weapons).length)
    expect(cards[4]).toBe(
      'Pulse Rifle Weapon: Ines Damage 1 Critical 2 Ranged, Vision against Reflex: 1 damage (critical 2).',
    )
    expect(cards[5]).toMatch(/^Fireball .* Uses spent 1$/)
  })

  it('follow the house rules', () => {
    const level = { ...cargoBay, heroes: [{ ...ines, profession: 'Scout' }] }
    expect(cardsOf(level)[0]).toContain('Never rolls to move')
    const card = cardsOf({ ...level, houseRules: { scoutRolls: true, criticalDie: false } }).join()
    expect(card).toContain('Still rolls')
    expect(card).not.toMatch(/critical/i)
  })

  it('are repeated only for a Hero who changes, and then name their levels', () => {
    const first = { ...cargoBay, heroes: [ines], allies: [{ ...ines, name: 'Doc', section: 'A' }] }
    expect(cardsOf(first, first)).toEqual(cardsOf(first))
    expect(
      cardsOf(first, { ...first, title: 'Next', heroes: [{ ...ines, health: 9 }] }).filter(
        (it) => !it.includes('Weapon:'),
      ),
    ).toEqual([
      expect.stringMatching(/Health 5.*For “Cargo Bay”/),
      expect.stringMatching(/Health 9.*For “Next”/),
      expect.stringContaining('Doc Ally: Human Deadeye Health'),
    ])
  })

  it.each([false, true])('lose nothing of an outsize Hero (large print: %s)', (largePrint) => {
    const words = Array.from({ length: 60 }, (_, index) => `word${index}`)
    const weapons = words.map((word, at) => ({
      ...cargoBay.weapons[0],
      name: `Gun-${word}`,
      uses: 1 + 16 * at,
    }))
    const hero = {
      ...ines,
      name: words.join(' '),
      health: 999,
      weapons: weapons.map(({ name }) => name),
    }
    const level = { ...cargoBay, weapons, heroes: [hero, { ...ines, name: 'WW WW 999' }] }
    const printed = cutOut(expectReadable([level], { heroCards: true, largePrint })).join(' ')
    for (const text of [
      words.slice(0, 20).join(' '),
      words.at(-1),
      'Health 999',
      '(continued)',
      ...hero.weapons,
    ])
      expect(printed).toContain(text)
  })
})

describe('the cards layout', () => {
  const edgesOn = ({ shapes }: Page) =>
    shapes.filter((it) => it.kind === 'box').filter(({ weight }) => weight === CUT_LINE.weight)

  it.each([
    ['a4', 9, 16],
    ['letter', 8, 16],
  ] as const)(
    'fills %s with %i poker cards, and marks both ends of each cut',
    (paper, count, ends) => {
      const [page] = expectReadable([cargoBay], { layout: 'cards', paper })
      const edges = edgesOn(page)
      expect(edges.map(({ width, height }) => [width, height])).toEqual(
        Array(count).fill([63.5, 88.9]),
      )
      const all = boundsOf(edges)
      const marks = page.shapes
        .filter((it) => it.kind === 'line')
        .filter((it) => !contains(all, it.points[0]))
      expect(marks).toHaveLength(ends)
      const corners = edges.flatMap(cornersOf)
      for (const {
        points: [a, b],
      } of marks) {
        const axis = a.x === b.x ? 'x' : 'y'
        expect(corners.some((it) => Math.abs(it[axis] - a[axis]) < 1e-6)).toBe(true)
      }
    },
  )

  it('keeps all that any card says within its frame, at 7 pt or more', () => {
    fc.assert(
      fc.property(arbitraryLevel, (level) => {
        for (const page of expectReadable([level], { layout: 'cards' })) {
          const frames = edgesOn(page).map((it) => grown(it, -2.6))
          const strays = textsOn(page)
            .filter((text) => contains(boundsOf(edgesOn(page)), text))
            .filter(
              (text) =>
                !frames.some((it) => cornersOf(inkOf(text)).every((at) => contains(it, at))),
            )
          expect(strays).toEqual([])
        }
      }),
      { seed: 47, numRuns: 20 },
    )
  })

  it('has each enemy type, which goes on to a second card between its rules', () => {
    const [type] = cargoBay.enemyTypes
    const level = {
      ...cargoBay,
      heroes: [],
      enemies: [sniper],
      enemyTypes: [{ ...type, note: 'It never forgets. '.repeat(20) }],
    }
    expect(cutOut(pagesOf([level], { layout: 'cards' }))).toEqual([
      expect.stringMatching(/^Draydun Sniper Enemy: Cargo Bay Health 4 Fortitude 1 .*\.$/),
      expect.stringMatching(
        /^Draydun Sniper \(continued\) Enemy: Cargo Bay (Long rifle|Tactic)\. .* in D$/,
      ),
    ])
  })
})

describe('standees', () => {
  it('show each creature on both faces, and leave the foot blank', () => {
    const [page] = pagesOf([cargoBay], { standees: true })
    const cuts = page.shapes
      .filter((it) => it.kind === 'box')
      .filter((it) => it.weight === CUT_LINE.weight)
    expect(cutOut([page])).toHaveLength(cargoBay.heroes.length + cargoBay.enemies.length)
    expect(cutOut([page])).toEqual(expect.arrayContaining(['Ines Ines', '1 Sniper 1 1 Sniper 1']))
    const drawn = page.shapes.filter(({ weight }) => weight !== CUT_LINE.weight)
    const lowest = drawn.flatMap((it) =>
      it.kind === 'line' ? it.points : it.kind === 'box' ? cornersOf(it) : it,
    )
    for (const cut of cuts) {
      const foot = { ...cut, y: cut.y + cut.height - 12, height: 12 }
      expect(lowest.filter((point) => contains(foot, point))).toEqual([])
    }
  })
})

describe('the rules reference', () => {
  const under = (houseRules: HouseRules, title = 'Test') => ({ ...cargoBay, title, houseRules })
  const textOf = (houseRules: HouseRules) =>
    wordsOn(...pagesOf([under(houseRules)], { rules: true }))

  it.each(papers)('is one %s page for each set of house rules', (paper) => {
    const levels = (['reroll', 'hero', 'enemy'] as const).flatMap((ties) =>
      [false, true].map((criticalDie) =>
        under(
          { ties, criticalDie, dieSides: 100, scoutRolls: true },
          `${ties} ${criticalDie} ${'long '.repeat(28)}`,
        ),
      ),
    )
    expect(pagesOf(levels, { rules: true, paper })).toHaveLength(levels.length)
  })

  it('credits the designer, and breaks the enemies’ ties', () => {
    expect(textOf({})).toMatch(
      /Paul Baalham.*first section in the alphabet.*first in the Heroes’ order/,
    )
    expect(textOf({})).not.toContain('House rule')
  })

  it.each<[HouseRules, string, string]>([
    [{ ties: 'hero' }, 'white beats black, and black beats red', 'tied dice again'],
    [{ ties: 'enemy' }, 'red beats black, and black beats white', 'tied dice again'],
    [{ dieSides: 6 }, 'House rule: The dice have 6 sides', '12 sides'],
    [{ criticalDie: false }, 'no white die', 'critical damage'],
    [{ scoutRolls: true }, 'Scouts roll at a Physique link', 'never roll to move'],
  ])('reflects %o', (houseRules, said, usual) => {
    expect(textOf({})).toContain(usual)
    expect(textOf(houseRules)).toContain(said)
    expect(textOf(houseRules)).not.toContain(usual)
  })

  it('says which levels each page is for', () => {
    const pagesFor = (levels: Level[]) => pagesOf(levels, { rules: true }).map((it) => wordsOn(it))
    expect(
      pagesFor([under({}, 'A'), under({ dieSides: 6 }, 'B'), under({ dieSides: 12 }, 'C')]),
    ).toEqual([expect.stringContaining('For “A” and “C”.'), expect.stringContaining('For “B”.')])
    expect(pagesFor([12, 12, 12, 6, 12].map((dieSides) => under({ dieSides })))).toEqual([
      expect.stringContaining('For levels 1 to 3 and 5 of this book.'),
      expect.stringContaining('For level 4 of this book.'),
    ])
  })
})
