import { boundsOf, overlap } from '@shared/base/geometry'
import { areaOf, intersectionOf, isInside, strip } from '@shared/base/polygons'
import { drawProp, fittedProp, footprintOf, frameOf, PROPS } from '@shared/drawing/props/draw-prop'
import { cornersOf } from '@shared/drawing/shapes'
import { copiedMap } from '@shared/level/clipboard'
import { appendMap, withoutItems } from '@shared/level/element-edits'
import { furnish } from '@shared/level/furnishing/furnish'
import { FURNITURE } from '@shared/level/furnishing/furniture'
import { propErrors } from '@shared/map/problems'
import { PROP_KINDS } from '@shared/map/prop-kinds'
import { ROOM_KINDS } from '@shared/map/schema'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { asPrinted } from '@shared/print/printed-map'
import { RULESETS } from '@shared/registry/rulesets'
import { describe, expect, it } from 'vitest'
import { levelAt, withMap } from '../../support/editing'
import { bytesOf } from '../../support/level'
import { ONE_PIXEL, pngHeader } from '../../support/pictures'
import { readLevel, writeLevel } from '../../support/rulesets'

const HERE = { x: 0, y: 0 }
const levelWith = (more) => withMap(levelAt({ A: [0, 0] }), more)
const read = (more) => readLevel(bytesOf(levelWith(more)), 'level').level

describe('a prop', () => {
  it('can be drawn at any size, in colour and as a blueprint', () => {
    const sizes = [{}, { width: 2, height: 500 }, { width: 120, height: 2 }]
    const faulty = PROP_KINDS.filter((kind) =>
      sizes.some((size) => {
        const { shapes } = drawProp({ kind, ...HERE, ...size }, 'blueprint')
        return shapes.length < 2 || shapes.some(({ d }) => /NaN|Infinity|a-/.test(d))
      }),
    )
    expect([faulty, Object.keys(PROPS)]).toEqual([[], [...PROP_KINDS]])
  })

  it('has more joints when it is longer, and the same weight of line when it is larger', () => {
    const [short, long, large] = [{}, { width: 80 }, { width: 80, height: 16 }].map(
      (size) => drawProp({ kind: 'pipes', ...HERE, ...size }).shapes,
    )
    const pieces = (shapes) => shapes.flatMap(({ d }) => d.match(/M/g)).length
    expect(pieces(long)).toBeGreaterThan(pieces(short))
    expect(large.map(({ d, weight }) => [d, weight])).toEqual(
      short.map(({ d, weight }) => [d, weight]),
    )
  })

  it('turns about its centre, and is the same when fitted to its own frame', () => {
    const prop = { kind: 'bed', x: 10, y: 20, height: 40, rotation: 90 }
    const { x, y, width, height } = boundsOf(footprintOf(prop))
    expect([x, y, width, height].map(Math.round)).toEqual([-10, 13, 40, 14])
    expect(fittedProp(prop, frameOf(prop))).toEqual(prop)
  })

  it.each([
    [{ props: [HERE] }, 'either a `kind` or a `picture`'],
    [{ props: [{ ...HERE, kind: 'crate', width: 900 }] }, 'from 2 to 500'],
    [{ props: Array(2001).fill({ ...HERE, kind: 'crate' }) }, '2,000 props'],
    [{ pictures: [{ name: 'a', image: 'words' }] }, 'PNG or JPEG'],
    [{ pictures: [{ name: 'a', image: pngHeader(1, 1, 300_000) }] }, '256 kB'],
  ])('is refused with its cause: %#', (more, message) => {
    expect(() => read(more)).toThrow(message)
  })
})

describe('a picture that props show', () => {
  const statue = { name: 'Statue', image: ONE_PIXEL }
  const props = [0, 50].map((x) => ({ picture: 'statue', x, y: 0 }))
  const level = levelWith({ props, pictures: [statue] })
  const first = [{ kind: 'prop', id: 0 }]

  it('is stored once, however often they are copied', () => {
    const pasted = appendMap(level, copiedMap(level.map, first))
    expect([pasted.map.props.length, writeLevel(pasted).split(ONE_PIXEL).length - 1]).toEqual([
      3, 1,
    ])
  })

  it('comes along to another level, under a free name', () => {
    const other = { name: 'Statue', image: pngHeader(2, 2) }
    const { map } = appendMap(levelWith({ pictures: [other] }), copiedMap(level.map, first))
    expect(map.pictures).toEqual([other, { ...statue, name: 'Statue 2' }])
    expect(map.props[0].picture).toBe('Statue 2')
  })

  it('goes with the last of them', () => {
    const one = withoutItems(level.map, first)
    expect([one.pictures, withoutItems(one, first).pictures]).toEqual([[statue], undefined])
  })

  it('is a problem only when it is missing', () => {
    expect(propErrors(level.map)).toEqual([])
    expect(propErrors({ ...level.map, pictures: [] })[1].message).toBe(
      'Prop 2 shows “statue”, but the map has no such picture.',
    )
  })

  it('is left out of low ink, with a warning', () => {
    const { level: printed, warnings } = asPrinted(level, { ...DEFAULT_OPTIONS, lowInk: true })
    expect([printed.map.props, warnings]).toEqual([[], [expect.stringContaining('props')]])
  })
})

describe('furnishing', () => {
  const { drawLevel } = RULESETS.spaceship47.drawing
  const furnished = (level) => furnish(level, drawLevel(level))
  const pair = (room, more = {}) =>
    withMap(levelAt({ A: [0, 0], B: [160, 30] }, { map: 'A-B', sections: { A: { room } } }), {
      look: 'deck',
      ...more,
    })
  const meet = (a, b) => intersectionOf([a], [b]).some((ring) => Math.abs(areaOf(ring)) > 0.5)

  it.each(ROOM_KINDS)('keeps a %s’s own furniture on the floor, and out of the way', (kind) => {
    const level = pair(kind)
    const { deck, cards, links } = drawLevel(level)
    const { props } = furnish(level, drawLevel(level), [deck.rooms[0]]).map
    const outlines = props.map(footprintOf)
    const astray = outlines.filter(
      (it, at) =>
        !it.every((corner) => isInside(deck.rooms[0].floor, corner)) ||
        meet(it, cornersOf(cards[0].bounds)) ||
        meet(it, strip(links[0].path, 24)) ||
        outlines.slice(0, at).some((other) => meet(it, other)),
    )
    expect([props.length > 2, astray]).toEqual([true, []])
    expect(FURNITURE[kind].walls.flat()).toContain(props[0].kind)
  })

  it('stands things with their backs to the walls, round a centrepiece', () => {
    const corners = [
      [300, 0],
      [500, 160],
    ]
    const level = pair(undefined, { rooms: [{ kind: 'engine room', shape: 'rectangle', corners }] })
    const props = furnished(level).map.props.filter(({ x }) => x > 300)
    expect(props[0]).toMatchObject({ kind: 'reactor', x: 400, y: 80 })
    const atFoot = props.filter(({ x, y }) => y > 145 && x > 330 && x < 470)
    expect(new Set(atFoot.map(({ rotation }) => rotation))).toEqual(new Set([180]))
  })

  it('keeps off a sight line', () => {
    const sketch = { sections: { A: { targets: ['B'] } } }
    const rooms = [
      {
        kind: 'hold',
        shape: 'rectangle',
        corners: [
          [-70, -70],
          [330, 70],
        ],
      },
    ]
    const level = withMap(levelAt({ A: [0, 0], B: [260, 0] }, sketch), { look: 'deck', rooms })
    const line = { x: 40, y: -0.5, width: 180, height: 1 }
    expect(
      furnished(level).map.props.filter((it) => overlap(boundsOf(footprintOf(it)), line)),
    ).toEqual([])
  })

  it('replaces its own work, and leaves the designer’s', () => {
    const own = { kind: 'rubble', x: 0, y: -40 }
    const once = furnished(pair('sick bay', { props: [own] }))
    expect(furnished(once)).toBe(once)
    const { props } = furnished(pair('garden', { props: once.map.props })).map
    const kinds = props.map(({ kind }) => kind)
    expect([props[0], kinds.includes('sick bed'), kinds.includes('planter')]).toEqual([
      own,
      false,
      true,
    ])
  })
})

it('leaves furniture out of a diagram, but not what the designer placed', () => {
  const crate = { kind: 'crate', x: 0, y: 0 }
  const isShown = (prop, look) => drawProp(prop, look).shapes.length > 0
  const furniture = { ...crate, furnished: true }
  expect([isShown(crate, 'diagram'), isShown(furniture, 'deck')]).toEqual([true, true])
  expect(isShown(furniture, 'diagram')).toBe(false)
})
