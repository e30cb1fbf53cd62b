import { boundsOf } from '@shared/base/geometry'
import { drawIcon } from '@shared/drawing/icons'
import { paletteFor, PALETTES } from '@shared/drawing/palette'
import { portraitIn } from '@shared/drawing/portraits/credit'
import type { Shape } from '@shared/drawing/shapes'
import { drawToken } from '@shared/drawing/token'
import { levelFigures } from '@shared/games/spaceship47/drawing/map'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { blockRows } from '@shared/print/text/blocks'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { levelOf } from '../../support/level'
import { extraPages } from '../../support/rulesets'

const ink = paletteFor({ lowInk: true })
const ORIGIN = { x: 0, y: 0 }

const asPrinted = (shapes: readonly Shape[]) =>
  JSON.stringify(
    shapes.map((it) => ({
      ...it,
      fill: it.fill && ink[it.fill],
      stroke: it.stroke && ink[it.stroke],
    })),
  )
const expectDistinct = (looks: Shape[][]) =>
  expect(new Set(looks.map(asPrinted)).size).toBe(looks.length)

describe('low ink', () => {
  it('is black and white, and used only when asked for', () => {
    expect(new Set(Object.values(ink))).toEqual(new Set(['#000000', '#ffffff']))
    expect(paletteFor({ lowInk: false })).toBe(PALETTES.print)
  })

  it('shows every line and word, and fills nothing but arrowheads and portraits', () => {
    const options = { ...DEFAULT_OPTIONS, layout: 'cards', tokens: true, standees: true }
    const isFaulty = (shape: Shape) => {
      if (shape.kind === 'text') return ink[shape.fill] !== '#000000'
      // A halo is meant to be white.
      if (shape.stroke && shape.stroke !== 'card' && ink[shape.stroke] !== '#000000') return true
      if (!shape.fill || ink[shape.fill] === '#ffffff') return false
      if (portraitIn(shape)) return false
      if (shape.kind !== 'line') return true
      const { width, height } = boundsOf(shape.points)
      return Math.max(width, height) > 10
    }
    fc.assert(
      fc.property(arbitraryLevel, (level) => {
        const parts = [...levelFigures(level), ...extraPages([level], options).pages]
        expect(parts.flatMap(({ shapes }) => shapes).filter(isFaulty)).toEqual([])
      }),
      { seed: 47, numRuns: 30 },
    )
  })

  it('tells Heroes, allies, enemies and reserves apart', () => {
    expectDistinct(
      (['hero', 'ally', 'enemy'] as const).flatMap((side) =>
        [false, true].map((hollow) => drawToken({ side, hollow, label: 'A' }, ORIGIN).shapes),
      ),
    )
  })

  it('tells every kind of link and mark apart', () => {
    const level = levelOf({ map: 'A-B' })
    const links = [
      {},
      { state: 'closed' },
      { state: 'blocked' },
      { oneWay: true },
      { physique: 1 },
    ] as const
    expectDistinct(
      links.map((kind) => {
        const map = { ...level.map, links: [{ ...level.map.links[0], ...kind }] }
        return levelFigures({ ...level, map }).flatMap(({ shapes }) => shapes)
      }),
    )
    const icons = ['target', 'beam', 'start', 'goal', 'task', 'door', 'blocked'] as const
    expectDistinct(icons.map((icon) => drawIcon(icon, ORIGIN, 9, 'ink')))
  })

  it('marks the box that loses the game', () => {
    expectDistinct(
      [false, true].map((endsInLoss) =>
        [...blockRows({ kind: 'track', boxes: 3, endsInLoss }, 60, 3)].flatMap((row) => row.shapes),
      ),
    )
  })
})
