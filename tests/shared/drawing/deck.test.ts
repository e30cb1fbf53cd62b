import { along, distance, heading, segmentsOf } from '@shared/base/geometry'
import { areaOf, edgesOf, isInside, lengthened, split, strip, stroked } from '@shared/base/polygons'
import { hasDeck } from '@shared/drawing/deck/deck'
import { hullOutline } from '@shared/drawing/deck/hull-outline'
import { octagonOf } from '@shared/drawing/deck/octagon'
import { doorOf } from '@shared/drawing/deck/walls'
import { figuresOf } from '@shared/drawing/map-drawing'
import { deckWarnings } from '@shared/drawing/problems'
import { drawLevel as drawStation } from '@shared/games/escape/drawing/map'
import { suggestedTargets } from '@shared/games/spaceship47/drawing/deck-sight'
import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { newLevel } from '@shared/games/spaceship47/model/presets'
import { moveItems } from '@shared/level/element-edits'
import { readLevel } from '@shared/level/level-file'
import { letterAt } from '@shared/map/letters'
import { applySuggestions } from '@shared/map/sight'
import { FORMATS } from '@shared/registry/formats'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { generatedLevel } from '../../support/generated/generated-level'

/** `places` is `{ A: [x, y, more?] }`, and a link is `'AB'` or `['AB', more]`. */
function shipOf(places, links = [], rest = {}) {
  const sections = Object.entries(places).map(([id, [x, y, more]]) => ({
    id,
    x,
    y,
    spaces: 2,
    ...more,
  }))
  const linkOf = (it) => (Array.isArray(it) ? { ...linkOf(it[0]), ...it[1] } : { between: [...it] })
  return { ...newLevel(), map: { look: 'deck', sections, links: links.map(linkOf), ...rest } }
}

const deckOf = (level) => drawLevel(level).deck
const solidOf = (deck) => deck.walls.flatMap(({ solid }) => solid)
const glassOf = (deck) => deck.walls.flatMap(({ glass }) => glass)
const crossing = (walls, a, b) => split(walls, [strip([a, b], 0.5)]).inside
const changes = (level, range = 500) =>
  suggestedTargets(level, range).map(
    ({ change, from, to, isThroughGlass }) => `${isThroughGlass ? 'glass' : change} ${from}${to}`,
  )

const [COLUMNS, COUNT] = [4, 12]
const anySection = fc.nat(COUNT - 1)

/** A rough grid, from tight to loose, with some of its neighbours linked and any targets. */
const ships = fc
  .record({
    pitch: fc.integer({ min: 125, max: 210 }),
    shifts: fc.array(fc.tuple(fc.nat(30), fc.nat(20), fc.integer({ min: 1, max: 4 })), {
      minLength: COUNT,
      maxLength: COUNT,
    }),
    links: fc.uniqueArray(fc.nat(2 * COUNT - 1), { maxLength: 16, size: 'max' }),
    targets: fc.array(fc.tuple(anySection, anySection), { maxLength: 5 }),
  })
  .map(({ pitch, shifts, links, targets }) => {
    const places = shifts.map(([x, y, spaces], at) => [
      letterAt(at),
      [
        (at % COLUMNS) * (pitch - 25) + x,
        Math.floor(at / COLUMNS) * pitch + y,
        {
          spaces,
          targets: targets
            .filter(([from, to]) => from === at && to !== at)
            .map(([, to]) => letterAt(to)),
        },
      ],
    ])
    const pairs = links
      .map((it) => [it >> 1, (it >> 1) + (it % 2 ? COLUMNS : 1)])
      .filter(([from, to]) => to < COUNT && (to - from > 1 || to % COLUMNS > 0))
    return shipOf(
      Object.fromEntries(places),
      pairs.map((pair) => pair.map(letterAt).join('')),
    )
  })

const forAnyShip = (check) => fc.assert(fc.property(ships, check), { numRuns: 20 })

describe('the art never contradicts the rules', () => {
  it('puts no bulkhead and no bare hull between a section and its targets', () =>
    forAnyShip((level) => {
      const { deck, cardOf } = drawLevel(level)
      const open = deck.floors.map(({ floor }) => floor)
      for (const { exposed } of deck.walls.filter(({ part }) => part.type === 'sight'))
        open.push(...exposed.map((it) => [strip(lengthened(it, 1), 2)]))
      for (const from of level.map.sections) {
        for (const to of from.targets.map((id) => cardOf.get(id).section)) {
          expect(crossing(solidOf(deck), from, to)).toEqual([])
          const points = Array.from({ length: 50 }, (_, step) => along(from, to, step / 49))
          expect(points.filter((it) => !open.some((floor) => isInside(floor, it)))).toEqual([])
        }
      }
    }))

  it('leaves each link clear, and no other way from one section to another', () =>
    forAnyShip((level) => {
      const deck = deckOf(level)
      const walls = [...solidOf(deck), ...glassOf(deck)]
      for (const { path } of deck.corridors) expect(crossing(walls, ...path)).toEqual([])

      // With a door shut in every link, each section must be alone in a closed room.
      const shut = {
        ...level.map,
        links: level.map.links.map((it) => ({ ...it, state: 'closed' })),
      }
      const sealed = deckOf({ ...level, map: shut })
      const doors = sealed.corridors.map(({ link }) => doorOf(link))
      const holes = stroked([...solidOf(sealed), ...glassOf(sealed), ...doors], 3)
        .filter((ring) => areaOf(ring) < 0)
        .sort((a, b) => areaOf(b) - areaOf(a))
      const rooms = level.map.sections.map((it) => holes.find((ring) => isInside([ring], it)))
      expect(new Set(rooms.filter(Boolean)).size).toBe(COUNT)
    }))

  it('bridges one corridor over another that it crosses', () => {
    const level = shipOf({ A: [0, 0], B: [300, 300], C: [300, 0], D: [0, 300] }, ['AB', 'CD'])
    const [a, b, c, d] = level.map.sections
    expect(crossing(solidOf(deckOf(level)), a, b)).toHaveLength(2)
    expect(crossing(solidOf(deckOf(level)), c, d)).toHaveLength(0)
  })

  it('parts two sections that nearly touch by one wall', () => {
    const level = shipOf({ A: [0, 0], B: [64, 0] })
    expect(crossing(solidOf(deckOf(level)), ...level.map.sections)).toHaveLength(1)
  })

  it('has rails in a hall, and only between neighbours with no plain link', () => {
    const places = { A: [0, 0], B: [100, 0], C: [200, 0], D: [300, 0] }
    const rooms = [{ sections: [...'ABCD'] }]
    const level = shipOf(places, ['AB', ['CD', { physique: 2 }]], { rooms })
    const deck = deckOf(level)
    expect(crossing(solidOf(deck), level.map.sections[0], level.map.sections[3])).toEqual([])
    // The difficult link keeps its opening.
    expect(deck.rails.map(([{ x }]) => Math.round(x))).toEqual([150, 250, 250])
  })
})

describe('the hull', () => {
  it('holds every floor, in sides that are level, upright or at 45°', () =>
    forAnyShip((level) => {
      const { rooms } = deckOf(level)
      const outline = hullOutline(rooms.map(({ bounds }) => octagonOf(bounds)))
      for (const { floor } of rooms) expect(split(edgesOf(floor), outline).outside).toEqual([])
      const slanted = edgesOf(outline).filter(([a, b]) => {
        const { x, y } = heading(a, b)
        return distance(a, b) > 30 && Math.abs(Math.sin(4 * Math.atan2(y, x))) > 0.2
      })
      expect(slanted).toEqual([])
    }))

  it('is not drawn for an empty map, and has a bow and engines for one section', () => {
    expect(deckOf(shipOf({})).figures).toEqual([])
    expect(deckOf(shipOf({ A: [0, 0] })).figures.filter((it) => it.isOptional)).toHaveLength(2)
  })
})

describe('a drag', () => {
  const withDeck = (level) => ({ ...level, map: { ...level.map, look: 'deck' } })
  const dragged = (level, id, x, y) => moveItems(level, [{ kind: 'section', id }], { x, y })

  it('ends in the deck that the level has when it is opened', () =>
    fc.assert(
      fc.property(ships, anySection, fc.nat(150), fc.boolean(), (plain, at, by, hasHall) => {
        const rooms = hasHall ? [{ sections: [...'ABEF'] }] : []
        const level = { ...plain, map: { ...plain.map, rooms } }
        const frames = [0, by / 2, by].map((it) => dragged(level, letterAt(at), it, -it))
        const last = frames.map(deckOf).at(-1)
        expect(last.figures).toEqual(deckOf(structuredClone(frames[2])).figures)
      }),
      { numRuns: 6 },
    ))

  it('draws little of a large map again', () => {
    const level = withDeck(generatedLevel(200))
    const before = figuresOf(drawLevel(level))
    const after = figuresOf(drawLevel(dragged(level, letterAt(110), 10, 5)))
    expect(after).toHaveLength(before.length)
    const changed = after.filter((it, at) => it !== before[at]).length
    expect(changed).toBeGreaterThan(0)
    expect(changed).toBeLessThan(50)
  })
})

describe('Suggest Targets on a deck', () => {
  const ROW = { A: [0, 0], B: [150, 0], C: [300, 0], D: [300, 150] }

  it('sees along a straight corridor, but not round a corner or through a closed door', () => {
    expect(changes(shipOf(ROW, ['AB', 'BC', 'CD']))).toEqual(['add AC', 'add CA'])
    expect(changes(shipOf(ROW, ['AB', ['BC', { state: 'closed' }], 'CD']))).toEqual([])
  })

  it('sees across a hall, unless a wall is drawn there', () => {
    const rooms = [
      {
        shape: 'rectangle',
        corners: [
          [100, -50],
          [350, 200],
        ],
      },
    ]
    expect(changes(shipOf(ROW, ['BC', 'CD'], { rooms }))).toEqual(['add BD', 'add DB'])
    const walls = [
      [
        [205, 95],
        [245, 55],
      ],
    ]
    expect(changes(shipOf(ROW, ['BC', 'CD'], { rooms, walls }))).toEqual([])
  })

  it('tells a target that has glass from one that is out of range, and asks nothing twice', () => {
    const level = shipOf({ ...ROW, A: [0, 0, { targets: ['D'] }] }, ['AB', 'BC', 'CD'])
    expect(changes(level)).toEqual(['add AC', 'glass AD', 'add CA'])
    expect(changes(level, 200)).toEqual(['remove AD'])
    const added = suggestedTargets(level, 500).filter(({ change }) => change === 'add')
    expect(changes(applySuggestions(level, added))).toEqual(['glass AD'])
  })
})

it.each([
  ['1,500 metres', (it, _, all) => ({ ...it, targets: all.slice(0, 30).map(({ id }) => id) }), []],
  ['on top of each other', (it, at) => (at < 21 ? { ...it, x: 0, y: 0 } : it), []],
  [
    '60 square metres',
    (it) => it,
    [
      {
        shape: 'ellipse',
        corners: [
          [0, 0],
          [8000, 8000],
        ],
      },
    ],
  ],
])('draws no deck round a tangle, and says why: %s', (cause, changed, rooms) => {
  const { map, ...rest } = generatedLevel(200)
  const tangled = { ...map, look: 'deck', rooms, sections: map.sections.map(changed) }
  expect(deckOf({ ...rest, map: tangled })).toBeUndefined()
  expect(deckWarnings(tangled).map(({ message }) => message)).toEqual([
    expect.stringContaining(cause),
  ])
  expect(deckWarnings({ ...map, look: 'deck' })).toEqual([])
})

describe('a background picture', () => {
  const image = `data:image/png;base64,${readFileSync('resources/icon.png', 'base64')}`
  const mapWith = (more) =>
    shipOf({ A: [50, 50] }, [], { background: { image, x: 0, y: 0, width: 100, ...more } }).map

  it('takes the deck’s place only at full strength, and under every section', () => {
    expect([{}, { opacity: 0.5 }, { x: 60 }].map((it) => hasDeck(mapWith(it)))).toEqual([
      false,
      true,
      true,
    ])
  })
})

describe('an Escape station', () => {
  const file = 'scenarios/escape/cinder-station.s47.json'
  const { level } = readLevel(FORMATS, readFileSync(file), file)
  const stationWith = (walls) =>
    drawStation({ ...level, map: { ...level.map, look: 'deck', walls } }).deck

  it('has its own walls, and no others', () => {
    const real = level.map.walls.flatMap((wall) => segmentsOf(wall.map(([x, y]) => ({ x, y }))))
    expect(solidOf(stationWith(level.map.walls))).toEqual(real)
    expect(solidOf(stationWith([]))).toEqual([])
  })

  it('floors what they shut in, and all between the spaces where they do not', () => {
    const at = (id) => level.map.sections.find((it) => it.id === id)
    const between = along(at('7'), at('8'), 0.5)
    const isFloor = ({ floors }, point) => floors.some(({ floor }) => isInside(floor, point))
    const [walled, open] = [stationWith(level.map.walls), stationWith([])]
    expect(level.map.sections.filter((it) => !isFloor(walled, it))).toEqual([])
    expect([isFloor(walled, between), isFloor(open, between)]).toEqual([false, true])
  })
})
