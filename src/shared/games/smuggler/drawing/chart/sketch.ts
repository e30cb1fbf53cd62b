// Lines for the chart's art. They vary by seeded dice, so they are the same on every run.
import { Random } from '../../../../base/dice/random'
import { plus, turnedAbout, ORIGIN, type Point } from '../../../../base/geometry'
import { memoizeLatest } from '../../../../base/memoize'
import { revisionOf } from '../../../../base/text'
import type { Paint } from '../../../../drawing/palette'
import { pathOfLines, type Shape, type Style } from '../../../../drawing/shapes'

export const TURN = 2 * Math.PI

/** Gives a number between two others. */
export type Chance = (least: number, most: number) => number

const numberOf = (seed: string) => parseInt(revisionOf(seed), 16)

export function chanceOf(seed: string): Chance {
  const random = Random.fromSeed(numberOf(seed))
  return (least, most) => least + ((most - least) * random.below(10_000)) / 10_000
}

export const times = <Thing>(length: number, make: (index: number) => Thing): Thing[] =>
  Array.from({ length }, (_, index) => make(index))

const VARIANTS = 24

/** One of a few pictures for each seed. They are drawn once, so a large map costs no more. */
export function varied<Picture>(draw: (chance: Chance) => Picture): (seed: string) => Picture {
  const all = times(VARIANTS, (at) => memoizeLatest(() => draw(chanceOf(String(at)))))
  return (seed) => all[numberOf(seed) % VARIANTS]()
}

/** A picture's lines are dark in every theme, as its colours are bright. */
export const INKED = { stroke: 'night', weight: 0.2 } as const

export const asDetail = (shapes: Shape[]): Shape[] => shapes.map((it) => ({ ...it, detail: true }))

export const polar = (radius: number, angle: number, centre = ORIGIN): Point => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
})

/** A point within a circle about the origin. */
export const scattered = (chance: Chance, radius: number): Point =>
  polar(radius * Math.sqrt(chance(0, 1)), chance(0, TURN))

/** Part of an ellipse about the origin, or all of it, tilted by some degrees. */
export function arc(across: number, down: number, tilt = 0, from = 0, to = TURN): Point[] {
  const steps = Math.ceil(Math.abs(to - from) * Math.min(24, 1.6 * Math.sqrt(across) + 0.5))
  return times(steps + 1, (step) => {
    const angle = from + ((to - from) * step) / steps
    return turnedAbout({ x: across * Math.cos(angle), y: down * Math.sin(angle) }, ORIGIN, tilt)
  })
}

export const circle = (centre: Point, radius: number): Point[] =>
  arc(radius, radius).map((it) => plus(it, centre))

/** An uneven ring, as of a coast or a cloud. `roughness` is about the share by which it strays. */
export function blob(
  chance: Chance,
  centre: Point,
  radius: number,
  roughness = 0.3,
  corners = 48,
): Point[] {
  const waves = [2, 3, 4, 5, 7, 9, 13, 19]
    .filter((count) => count < corners / 5)
    .map((count) => ({
      count,
      height: (chance(0.3, 1.3) * roughness) / count,
      phase: chance(0, TURN),
    }))
  return times(corners, (step) => {
    const angle = (TURN * step) / corners
    const stray = waves.reduce(
      (sum, it) => sum + it.height * Math.sin(it.count * angle + it.phase),
      0,
    )
    return polar(radius * (1 + stray), angle, centre)
  })
}

/** Many dots as one shape: lines of no length, with round ends. */
export const dots = (points: Point[], stroke: Paint, weight: number, style?: Style): Shape =>
  pathOfLines(
    points.map((it) => [it, { x: it.x + 0.02, y: it.y }]),
    false,
    { stroke, weight, ...style },
  )
