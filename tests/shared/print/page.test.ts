import { contains } from '@shared/base/geometry'
import { withLook } from '@shared/drawing/look'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { PRINTING } from '@shared/games/spaceship47/print/printing'
import { cardsIn } from '@shared/print/content'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { blockRows } from '@shared/print/text/blocks'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../support/level'
import { layOutCampaign, layOutSheet } from '../../support/rulesets'
import { expectReadable, numbered } from './readable'
import { sampleLevels, cargoBay, textsOn, wordsOn } from './support'

const cardsOf = (level: Level) => cardsIn(PRINTING.content(level, DEFAULT_OPTIONS).topics)

describe('the first page', () => {
  const small = { ...levelOf({ map: 'A-B' }), title: 'Brig' }

  it('has the number, title, party and author in its band, and then the briefing', () => {
    const level = { ...small, number: 4, author: 'Ann', briefing: 'Free **her**.\n\nThen *run*.' }
    const [page] = layOutSheet(level, {}).pages
    expect(wordsOn(page)).toMatch(/^04 Brig 1 Hero by Ann Free her. Then run./)
    const runs = textsOn(page).flatMap(({ runs }) => runs ?? [])
    expect(runs).toContainEqual(expect.objectContaining({ text: 'her', bold: true }))
    expect(runs).toContainEqual(expect.objectContaining({ text: 'run', italic: true }))
  })

  it.each([
    ['sheet', 150],
    ['sheet', 2500],
    ['book', 900],
    ['table', 900],
  ] as const)('of the %s layout starts with a briefing of %i words', (layout, count) => {
    const briefing = numbered('b', count).join(' ')
    const { pages } = layOutSheet({ ...small, briefing }, { layout })
    const words = wordsOn(...pages).split(' ')
    const last = words.indexOf(`b${count - 1}`)
    expect(wordsOn(pages[0])).toContain('b0 b1')
    expect(last).toBeGreaterThan(0)
    expect(words.slice(0, last).filter((it) => it === 'Objective' || it === 'Start')).toEqual([])
  })
})

it('marks a tracker’s value by its outline, and says what happens there', () => {
  const track = {
    kind: 'track',
    boxes: 3,
    endsInLoss: true,
    marks: [{ value: 2, text: 'Alarm' }],
  } as const
  const shapes = [...blockRows(track, 60, 3)].flatMap((row) => row.shapes)
  const weights = shapes.filter(({ kind }) => kind === 'line').map(({ weight }) => weight)
  expect(new Set(weights.slice(0, 3)).size).toBe(3)
  expect(wordsOn({ width: 60, height: 20, shapes })).toBe('1 2 3 2 Alarm')
})

describe('an enemy type’s card', () => {
  const [sniper] = cargoBay.enemyTypes
  const withType = (change, enemies = cargoBay.enemies) => ({
    ...cargoBay,
    enemyTypes: [{ ...sniper, ...change }],
    enemies,
  })

  it('numbers the boxes that only a larger party has', () => {
    const { figures } = cardsOf(withType({ health: 1, healthPerHero: 2 })).at(-1)!
    expect(figures[0].tally!.join()).toBe(',,,2,2,3,3,4,4')
    // This one needs three Heroes anyway.
    expect(figures[3].tally!.join()).toBe(',,,,,,,4,4')
  })

  it('is followed by the turn order, if the cards do not give it', () => {
    const level = levelOf({
      enemies: { Ann: { section: 'B' }, Bob: { section: 'C' }, Cy: { section: 'C' } },
    })
    level.enemies[2].type = level.enemies[0].type
    expect(wordsOn(...layOutSheet(level, {}).pages)).toContain('Turn order: Ann, Bob, Cy.')
  })

  it('loses nothing of 30 figures with 99 health, a long name and many tactics', () => {
    const name = numbered('Name', 20).join(' ')
    const tactics = Array.from({ length: 15 }, (_, at) => ({ when: { healthAtMost: at + 1 } }))
    const enemies = numbered('Foe', 30).map((it) => ({
      name: it,
      type: name,
      section: 'A',
      reserve: true,
    }))
    const { pages } = layOutSheet(withType({ name, health: 99, tactics }, enemies), {})
    const words = wordsOn(...pages)
    for (const text of [name, '15 or less', ...enemies.map((it) => `${it.name} reserve for A`)])
      expect(words).toContain(text)
    expect(words.match(/Damage:/g)).toHaveLength(30)
    pages.slice(1).forEach(expectReadable)
  })
})

describe('a deck', () => {
  const habitatRing = sampleLevels.find(({ title }) => title === 'Habitat Ring')!

  it('leaves Cargo Bay on one readable A4 page', () => {
    const { pages, warnings } = layOutSheet(withLook(cargoBay, 'deck'), {})
    expect(warnings).toEqual([])
    expect(pages).toHaveLength(1)
    expectReadable(pages[0])
  })

  it('is cropped before the map is too small to read, with every space in view', () => {
    const level = withLook(levelOf({ map: 'A-B', sections: { B: { x: 545 } } }), 'deck')
    const { pages, isMapTooSmall } = layOutSheet(level, { orientation: 'portrait' })
    const [{ window, shapes }] = pages
    expect(isMapTooSmall).toBe(false)
    const spaces = shapes.filter((it) => it.stroke === 'spaceEdge' && it.radius > 3)
    expect(spaces).not.toEqual([])
    expect(spaces.filter((it) => !contains(window!.clip, it))).toEqual([])
  })

  it('keeps Habitat Ring to one spread of Letter', () => {
    const { pages, warnings } = layOutSheet(withLook(habitatRing, 'deck'), { paper: 'letter' })
    expect([pages.length, warnings]).toEqual([2, []])
  })

  it('costs no tile', () => {
    const level = levelOf({ map: 'A-B', sections: { B: { x: 205 } } })
    const tilesOf = (look) =>
      layOutSheet(withLook(level, look), { layout: 'table' }).pages.filter((it) => it.window)
    const [[plain], [decked, ...more]] = [tilesOf('diagram'), tilesOf('deck')]
    expect(more).toEqual([])
    expect(decked.window!.clip.height).toBeGreaterThan(plain.window!.clip.height + 20)
  })
})

describe('a book', () => {
  const first = { ...levelOf({ map: 'A-B' }), title: 'One' }
  const hurt = { ...first, title: 'Three', heroes: [{ ...first.heroes[0], health: 2 }] }
  const levels = [first, { ...first, title: 'Two', number: 9 }, hurt]
  const { pages } = layOutCampaign({ title: 'Saga', author: 'Ann', levels }, {})

  it('has a cover with its title, its author and a ship', () => {
    expect(wordsOn(pages[0])).toBe('A campaign for Spaceship 47 Saga by Ann')
    expect(pages[0].shapes.filter(({ fill }) => fill === 'hull')).not.toEqual([])
  })

  it('numbers a level by its place, unless it has a number', () => {
    const bands = pages.slice(3).map((page) => /\d\d \w+ Saga/.exec(wordsOn(page))?.[0])
    expect(bands).toEqual(['01 One Saga', '09 Two Saga', '03 Three Saga'])
  })

  it('prints a Hero once, and again only where it differs', () => {
    const has = (words: string) => pages.map((page) => wordsOn(page).includes(words))
    expect(has('Carries')).toEqual([false, false, true, false, false, true])
    expect(has('(page 3)')).toEqual([false, false, false, true, true, false])
    expect(wordsOn(pages[5])).toContain('Not as on page 3')
  })

  const lastPageAfter = (usual, changes) => {
    const levels = [usual, usual, { ...usual, ...changes }].map((it) => levelOf(it))
    return wordsOn(layOutCampaign({ title: 'Saga', levels }, {}).pages.at(-1))
  }

  it('names a changed Hero in the set-up, with the others', () => {
    const words = lastPageAfter(
      { heroes: { Ines: {}, Bongo: {} } },
      { heroes: { Ines: { health: 2 }, Bongo: {} } },
    )
    expect(words).toContain('Heroes: Bongo (page 3), and Ines (changed here).')
  })

  it('does not call a status changed when only its sign is', () => {
    const wearing = (...names: string[]) => ({
      statuses: names.map((name) => ({ name, resist: 1 })),
      enemies: { Guard: { section: 'B', statuses: names } },
    })
    const words = lastPageAfter(wearing('Armoured', 'Padded'), wearing('Armoured'))
    expect(words).toContain('Armoured')
    expect(words).not.toContain('Not as on page')
  })
})
