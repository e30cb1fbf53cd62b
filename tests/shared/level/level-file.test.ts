import { setAt } from '@shared/format/path'
import { describe, expect, test } from 'vitest'
import { bytesOf, levelOf } from '../../support/level'
import { pngHeader } from '../../support/pictures'
import { readLevel, writeLevel } from '../../support/rulesets'

const SMALLEST = { format: 1, ruleset: 'spaceship47', title: 'Bay', map: {} }

const read = (content) => readLevel(bytesOf(content), 'bay.s47.json').level
const copies = (count, item) => Array(count).fill(item)

/** Reads a level that has `value` at a path such as 'map.sections.0.x'. */
function readWith(path: string, value: unknown) {
  const level = levelOf({ enemies: { Foe: { section: 'C', tactics: [{}] } } })
  setAt(level, path.split('.'), value)
  return read(JSON.stringify(level))
}

describe('reading', () => {
  test('a level’s own lists default to empty', () => {
    expect(read(SMALLEST)).toMatchObject({
      map: { sections: [], links: [] },
      heroes: [],
      events: [],
    })
  })

  test('a level with mistakes in its design still opens and saves', () => {
    const level = readWith('map.links.0.between', ['A', 'Nope'])
    expect(read(writeLevel(level)).map.links[0].between).toEqual(['A', 'Nope'])
  })

  test('a fault names the file, its line and the entry', () => {
    const text = writeLevel(levelOf()).replace('"x": 120', '"x": "left"')
    expect(() => read(text)).toThrow(
      'bay.s47.json, line 8: `x` in `sections` entry 2 (B) in `map` must be a number from -20,000 to 20,000, not "left".',
    )
  })

  test.each([
    ['title', undefined, '`title` is missing.'],
    ['title', 7, '`title` must be text in double quotes, not 7.'],
    ['ruleset', 'chess', '`ruleset` must be "spaceship47", "escape" or "smuggler", not "chess".'],
    ['start', 'A', '`start` must be a list in [ ], not "A".'],
    ['heroes.0.name', ' ', '`name` in `heroes` entry 1 must not be empty.'],
    ['heroes.0.vision', 21, '(Ines) must be a whole number from 1 to 20, not 21.'],
    ['heroes.0.health', 1.5, 'must be a whole number from 1 to 999, not 1.5.'],
    ['map.sections.0.spaces', 0, 'must be a whole number from 1 to 24, not 0.'],
    ['map.sections.0.id', 'ABCDE', 'must be 1 to 4 letters or digits, not "ABCDE".'],
    ['map.links.0.between', ['A'], '`links` entry 1 in `map` must name two sections.'],
    ['map.links.0.state', 'ajar', 'must be "open", "blocked" or "closed", not "ajar".'],
    ['map.links.0.oneWay', 'yes', 'must be true or false, not "yes".'],
    ['map.walls', [[[0, 0], [1]]], 'Entry 2 in `walls` entry 1 in `map` must be two numbers'],
    ['enemies.0.minHeroes', 13, 'from 1 to 12, not 13.'],
    ['houseRules', { dieSides: 1 }, 'from 2 to 100, not 1.'],
    ['enemyTypes.0.tactics.0.move', 'run', '"skirmish" or "patrol", not "run".'],
    ['enemyTypes.0.tactics.0.move', {}, 'must have one of `goTo`, `patrol` or `hunt`.'],
    ['objectives', [{ kind: 'win' }], '"survive" or "when", not "win".'],
    [
      'events',
      [{ then: [{ damage: 1 }] }],
      '`then` entry 1 in `events` entry 1 must have `on` or `sections`.',
    ],
    ['events', [{ then: [{ say: '', lose: '' }] }], 'must have exactly one of `say`, `spawn`'],
  ])('%s: %j is refused', (path, value, message) => {
    expect(() => readWith(path, value)).toThrow(message)
  })

  test.each([
    [[], 'This is not a level: it has no `format`.'],
    [{ name: 'a-package' }, 'This is not a level: it has no `format`.'],
    [{ format: 1, actions: [] }, 'This is a saved game, not a level.'],
    [{ format: 3 }, 'line 2: A newer version of the editor made this file (format 3).'],
  ])('%j is not taken for a level', (content, message) => {
    expect(() => read(content)).toThrow(message)
  })

  test.each([
    ['start', copies(200_000, 1)],
    ['map.walls', [copies(200_000, [])]],
    ['map.labels', copies(100_000, { text: '', x: 99_999, y: 99_999 })],
    ['enemyTypes.0.tactics.0.move', { patrol: copies(200_000, 1) }],
  ])('a huge `%s` that is wrong throughout is refused at its first entry', (path, value) => {
    expect(() => readWith(path, value)).toThrow(/line 1: .*entry 1/)
  })
})

describe('limits', () => {
  const { map, heroes, enemies } = levelOf({ enemies: { Foe: { section: 'C' } } })

  test.each([
    ['map.sections', map.sections[0], 2000, '2,000 sections'],
    ['map.links', map.links[0], 10_000, '10,000 links'],
    [
      'map.walls',
      [
        [0, 0],
        [1, 1],
      ],
      5000,
      '5,000 wall segments',
    ],
    ['enemies', enemies[0], 500, '500 enemies'],
    ['events', { then: [] }, 200, '200 events'],
    ['heroes', heroes[0], 12, '12 Heroes'],
    ['allies', { ...heroes[0], section: 'A' }, 12, '12 allies'],
  ])('%s may be filled to its limit and no further', (path, item, most, limit) => {
    expect(() => readWith(path, copies(most, item))).not.toThrow()
    expect(() => readWith(path, copies(most + 1, item))).toThrow(`is over the limit of ${limit}.`)
  })

  test('coordinates are within 20,000 mm', () => {
    expect(readWith('map.sections.0.x', -20_000).map.sections[0].x).toBe(-20_000)
    expect(() => readWith('map.sections.0.x', 20_000.1)).toThrow('from -20,000 to 20,000')
  })

  test('a picture is a PNG or JPEG of at most 25 megapixels and 16 MB', () => {
    const withPicture = (image) => () => readWith('map.background', { image, x: 0, y: 0, width: 9 })
    expect(withPicture(pngHeader(5000, 5000))).not.toThrow()
    expect(withPicture(pngHeader(5001, 5000))).toThrow(/is over the limit of 25 megapixels\.$/)
    expect(withPicture(pngHeader(1, 1, 16 * 2 ** 20))).toThrow(/is over the limit of 16 MB\.$/)
    expect(withPicture('floor.png')).toThrow('must be a PNG or JPEG picture')
    expect(withPicture('data:image/png;base64,AAAA')).toThrow('must be a PNG or JPEG picture')
  })
})

describe('writing', () => {
  test('puts keys in the format’s order, an entry to a line, and leaves out empty lists', () => {
    const { sections, links } = levelOf({ map: 'B-A' }).map
    const level = read({ start: ['A'], heroes: [], ...SMALLEST, map: { links, sections } })
    expect(writeLevel(level)).toBe(`{
  "format": 1,
  "ruleset": "spaceship47",
  "title": "Bay",
  "map": {
    "sections": [
      { "id": "B", "x": 0, "y": 0, "spaces": 4 },
      { "id": "A", "x": 120, "y": 0, "spaces": 4 }
    ],
    "links": [
      { "between": ["B", "A"] }
    ]
  },
  "start": ["A"]
}
`)
  })

  test('keeps unknown keys, wherever they are', () => {
    const level = {
      ...levelOf({
        sections: { A: { colour: { red: [1, null] } } },
        enemies: { Foe: { section: 'C', tactics: [{ move: { goTo: 'A', fast: true } }] } },
        objectives: [{ kind: 'defeat', reward: 3 }],
        events: [{ when: { not: { moon: 'full' } }, then: [{ say: 'Hi', loudly: true }] }],
      }),
      reviews: [],
    }
    const text = writeLevel(read(level))
    expect(read(text)).toEqual(level)
    for (const key of ['colour', 'fast', 'reward', 'moon', 'loudly', 'reviews']) {
      expect(text).toContain(`"${key}"`)
    }
  })
})
