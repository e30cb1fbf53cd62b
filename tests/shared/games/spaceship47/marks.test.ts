import { centreOf, distanceToPath, overlap } from '@shared/base/geometry'
import { withLabelsClear } from '@shared/drawing/clear-labels'
import { withLook } from '@shared/drawing/look'
import { drawMap } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import { usualLookOf, withBarriers } from '@shared/games/spaceship47/drawing/link-looks'
import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { drawPatrols } from '@shared/games/spaceship47/drawing/patrols'
import { legendOf } from '@shared/games/spaceship47/print/legend'
import { compileBoard } from '@shared/map/board'
import { Routes } from '@shared/map/routes'
import { LINK_LOOKS, LINK_STATES, LOOKS } from '@shared/map/schema'
import { describe, expect, it } from 'vitest'
import { levelOf, type Sketch } from '../../../support/level'

const deck = (sketch: Sketch) => withLook(levelOf(sketch), 'deck')
const linkOf = (link: object) =>
  drawLevel(deck({ map: 'A-B', links: { 'A-B': { ...link } } })).links[0]!
const wordsOf = (figure?: Figure) =>
  (figure?.shapes ?? []).flatMap((it) => (it.kind === 'text' ? it.text : []))
const opens = (link: string[], secret = false) => ({
  when: { heroIn: ['A'] },
  then: [{ link, state: 'open' }],
  secret,
})

describe('a section', () => {
  const level = levelOf({
    sections: {
      A: { name: 'Decontamination bay', targets: ['C'] },
      B: { name: 'Lift', spaces: 5 },
    },
    tasks: { Hack: { section: 'B' } },
  })
  const [onDeck, onBlueprint, onDiagram] = LOOKS.map(
    (look) => drawLevel(withLook(level, look)).cards,
  )

  it('has the same bounds, spaces and words in every look', () => {
    const essence = (cards: typeof onDeck) => cards.map((it) => [it.bounds, it.spaces, wordsOf(it)])
    expect(essence(onDeck)).toEqual(essence(onDiagram))
    expect(essence(onBlueprint)).toEqual(essence(onDiagram))
  })

  it('hides the floor only with its tab, which a blueprint leaves unfilled', () => {
    const solids = ({ shapes }: Figure) =>
      shapes.flatMap(({ kind, fill, opacity }) => (kind !== 'text' && fill && !opacity ? fill : []))
    expect([solids(onDeck[2]), solids(onBlueprint[2])]).toEqual([['wall'], ['card']])
  })
})

describe('a link’s look', () => {
  it.each([
    [{}, 'plain'],
    [{ state: 'closed', label: 'crates' }, 'door'],
    [{ state: 'blocked' }, 'window'],
    [{ state: 'blocked', label: 'Grille' }, 'vent'],
    [{ oneWay: true, label: 'hook' }, 'drop'],
    [{ oneWay: true, label: 'ladder' }, 'ladder'],
    [{ physique: 2, label: 'torn gap' }, 'gap'],
    [{ physique: 2, label: 'crane arm' }, 'girder'],
    [{ physique: 2, label: 'a product' }, 'debris'],
  ])('for %j is %s', (link, look) => {
    const level = levelOf({ map: 'A-B', links: { 'A-B': link } })
    expect(usualLookOf(level, level.map.links[0])).toBe(look)
  })

  it('is a door where an event works it, unless that is a secret', () => {
    const level = levelOf({ events: [opens(['B', 'A']), opens(['B', 'C'], true)] })
    expect(level.map.links.map((it) => usualLookOf(level, it))).toEqual(['door', 'plain'])
  })

  it.each(LINK_LOOKS)('as %s keeps every sign, and bars the way only when the rules do', (look) => {
    for (const state of LINK_STATES) {
      const { line, signs, arrow } = linkOf({ look, state, physique: 3, oneWay: true })
      // A barrier's outlines are in its own units, with y across the link.
      const barriers = line.shapes.flatMap((it) => (it.kind === 'path' && it.fill ? it.d : []))
      const across = barriers.flatMap((d) => d.match(/[-\d.]+/g)!.filter((_, at) => at % 2))
      expect(across.some((y) => Math.abs(+y) < 6)).toBe(state !== 'open')
      expect(wordsOf(signs)).toEqual(['(3)'])
      expect(signs!.shapes.length > 2).toBe(state !== 'open')
      expect(arrow).toBeDefined()
    }
  })

  it('stands a door and its sign on a straight stretch, clear of a bend', () => {
    const { art, signs, path } = linkOf({ state: 'closed', via: [[60, 150]] })
    const door = centreOf(art!.bounds)
    expect(distanceToPath(door, path)).toBeCloseTo(0)
    expect(150 - door.y).toBeGreaterThan(14)
    expect(centreOf(signs!.bounds).y).toBeCloseTo(door.y)
  })

  it('has art where two sections touch', () => {
    const level = deck({
      map: 'A-B',
      sections: { B: { x: 61.8 } },
      links: { 'A-B': { physique: 1, label: 'duct' } },
    })
    const { art } = drawLevel(level).links[0]!
    expect(JSON.stringify(art)).not.toMatch(/NaN|null/)
    expect(art!.bounds.height).toBeGreaterThan(art!.bounds.width)
  })

  it('keeps its label off its art, on paper too', () => {
    const level = deck({ map: 'A-B', links: { 'A-B': { physique: 2, label: 'crates' } } })
    const drawing = drawLevel(level)
    for (const { links } of [drawing, withLabelsClear(level.map, drawing, []).drawing]) {
      const { signs, art } = links[0]!
      const halo = signs!.shapes.filter((it) => it.kind === 'box').at(-1)!
      expect(overlap(halo, art!.bounds)).toBe(false)
    }
  })

  it('stays a door once it is opened, and the rest of the map stays the very same', () => {
    const level = deck({ links: { 'A-B': { state: 'closed' } } })
    const before = drawLevel(level)
    const after = withBarriers(level, before, Array(2).fill({ state: 'open', shut: 1 }))
    expect(after.links[0]!.line.shapes).toEqual(linkOf({ look: 'door' }).line.shapes)
    expect(after.links[0]!.signs).toBeUndefined()
    expect(after.links[1]).toBe(before.links[1])
    expect(after.deck).toBe(before.deck)
  })
})

it('puts a halo behind links and words on a deck or a picture, and writes each word once', () => {
  const { map } = levelOf({ map: 'A-B', links: { 'A-B': { label: 'way' } } })
  const labelled = { ...map, labels: [{ text: 'Prow', x: 0, y: 200 }] }
  const background = { image: '', x: 0, y: 0, width: 9 }
  const kinds = [labelled, { ...labelled, look: 'deck' as const }, { ...labelled, background }].map(
    (it) => {
      const { links, labels } = withLabelsClear(it, drawMap(it), []).drawing
      return [links[0]!.line, links[0]!.signs!, labels[0]].map(({ shapes }) =>
        shapes.map(({ kind }) => kind).join(),
      )
    },
  )
  const haloed = ['line,line', 'box,text', 'box,text']
  expect(kinds).toEqual([['line', 'text', 'text'], haloed, haloed])
})

describe('a patrol', () => {
  const guard = (...patrol: string[]) => ({ section: 'B', tactics: [{ move: { patrol } }] })

  it('keeps to the right of each link that it takes, and numbers its stops', () => {
    const { trails, captions } = drawLevel(
      deck({ map: 'A-B-C-D', enemies: { Guard: guard('C', 'A') } }),
    )
    const places = trails!
      .map(({ bounds }) => centreOf(bounds))
      .map(({ x, y }) => [Math.round(x), Math.sign(y)])
    expect(places).toEqual([
      [180, -1],
      [60, -1],
      [60, 1],
      [180, 1],
    ])
    expect(captions!.map((it) => [wordsOf(it), Math.round(it.bounds.x / 120)])).toEqual([
      [['1'], 2],
      [['2'], 0],
    ])
  })

  it('passes a closed door only if an event opens it', () => {
    const sketch = { links: { 'B-C': { state: 'closed' } }, enemies: { Guard: guard('B', 'C') } }
    expect(drawLevel(deck(sketch)).trails).toEqual([])
    expect(drawLevel(deck({ ...sketch, events: [opens(['B', 'C'])] })).trails).toHaveLength(2)
  })

  it('goes round a door that has shut during a game', () => {
    const level = deck({ map: 'A-B-C-A', enemies: { Guard: guard('A', 'B') } })
    const routes = new Routes(compileBoard(level.map))
    const steps = (now: Routes) => drawPatrols(level, drawLevel(level), now).trails!.length
    expect([steps(routes), steps(routes.withLink(0, 'closed'))]).toEqual([2, 4])
  })

  it('has a mark and a line in the legend of its own, but not on a diagram', () => {
    const sketch = {
      enemies: { One: guard('A', 'B'), Two: guard('A', 'B'), Three: guard('B', 'C') },
    }
    const routes = (level: ReturnType<typeof deck>) =>
      legendOf(level).filter(({ meaning }) => meaning.includes('route'))
    const [first, second] = routes(deck(sketch))
    expect([first.meaning, second.meaning]).toEqual([
      'One type and Two type: route, and stops in order',
      'Three type: route, and stops in order',
    ])
    expect(first.sample).not.toEqual(second.sample)
    expect(routes(levelOf(sketch))).toEqual([])
    expect(drawLevel(levelOf(sketch)).trails).toBeUndefined()
  })
})
