import { around, ORIGIN, overlap, type Point } from '../base/geometry'
import { SMALL_TEXT, SPACE } from './card'
import type { Paint } from './palette'
import { isBundled } from './portraits/bundled'
import type { Appearance } from './portraits/fields'
import PATHS from './portraits/paths.json'
import { centredText, placed, type Area, type Figure, type Shape } from './shapes'
import { drawSign, type Sign } from './signs'
import { textWidth } from './text/text-width'

/** A creature on the map. Its side shows in its shape as well as its colour. */
export interface Token extends Appearance {
  side: 'hero' | 'ally' | 'enemy'
  /** Its letters. With a portrait, it is its number among those alike, if there are others. */
  label: string
  /** The width of the designer's own picture, over its height. */
  proportion?: number
  /** Drawn in outline: not on the map yet, or done for this phase. */
  hollow?: boolean
  /** A short note at its foot: its health, or the party size that it needs. */
  badge?: string
  /** Its statuses, at its head. */
  signs?: Sign[]
}

const RADIUS = SPACE / 2 - 1.4
const SIDE_PAINTS = {
  hero: { line: 'hero', face: 'heroFace', mark: 'onHero' },
  enemy: { line: 'enemy', face: 'enemyFace', mark: 'onEnemy' },
} as const

export function paintsOf({ side, colour }: Token): Record<'line' | 'face' | 'mark', Paint> {
  if (!colour) return SIDE_PAINTS[side === 'enemy' ? 'enemy' : 'hero']
  return { line: `${colour}Line`, face: `${colour}Face`, mark: `${colour}Mark` }
}

function outline(side: Token['side'], centre: Point, radius = RADIUS): Area {
  if (side === 'hero') return { kind: 'circle', ...centre, radius }
  if (side === 'ally') return { kind: 'box', ...around(centre, radius * 1.6), radius: 3.5 }
  const points = [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: centre.x + Math.sin((corner * Math.PI) / 3) * radius,
    y: centre.y + Math.cos((corner * Math.PI) / 3) * radius,
  }))
  return { kind: 'line', points, closed: true }
}

/** The radius of the circle that each outline has for a bundled portrait. */
const ROOM = { hero: 9.7, ally: 9, enemy: 9.1 }
const ICON_MIDDLE = 256

/**
 * A token's outline, with its portrait if it has one. A bundled portrait can make way for a name:
 * it keeps to the top, and shrinks by `lift`.
 */
export function drawFace(token: Token, centre: Point, lift = 0): Shape[] {
  const { side, portrait, proportion = 1, hollow } = token
  const { line, face, mark } = paintsOf(token)
  const look = hollow ? { fill: 'card' as const, dash: [2.2, 2.4] } : { fill: face }
  const ground: Shape = { ...outline(side, centre), ...look, stroke: line, weight: 1.1 }
  if (!portrait) return [ground]
  if (!isBundled(portrait)) {
    // A rim of its colour is left round it.
    const radius = RADIUS - 1.6
    const box = around(
      centre,
      2 * radius * Math.max(1, proportion),
      2 * radius * Math.max(1, 1 / proportion),
    )
    const clip = outline(side, centre, radius)
    return [ground, { kind: 'picture', image: portrait, ...box, clip, opacity: hollow ? 0.4 : 1 }]
  }
  const { d, y, radius } = PATHS[portrait]
  const scale = (ROOM[side] - lift) / radius
  const corner = { x: centre.x - ICON_MIDDLE * scale, y: centre.y - lift - y * scale }
  return [ground, { kind: 'path', d, ...corner, scale, fill: hollow ? line : mark, detail: true }]
}

/** A token `size` across, with no label or badge: for a card, or beside a name. */
export const drawPortrait = (token: Token, centre: Point, size: number): Shape[] =>
  placed(drawFace(token, ORIGIN), centre, size / (2 * RADIUS + 1.1))

export function drawToken(token: Token, centre: Point): Figure {
  const { label, portrait, hollow, badge } = token
  const { line, mark } = paintsOf(token)
  const shapes = drawFace(token, centre)
  const foot = centre.y + RADIUS - 1.5
  if (!portrait) {
    const size = Math.min(10, (RADIUS * (hollow ? 1.4 : 1.55)) / textWidth(label, 1, true))
    const middle = { ...centre, y: centre.y - (badge ? 1.8 : 0) }
    shapes.push(
      centredText(label, middle, size, { fill: hollow ? line : mark, bold: true, detail: true }),
    )
  }
  const note = badge
    ? drawBadge(badge, { x: centre.x + (portrait ? 7.5 : 6), y: foot }, line)
    : undefined
  if (portrait && label) {
    // A long one goes above a badge that it would touch.
    const at = (y: number) => drawNumber(token, { x: centre.x - 7.5, y })
    const low = at(foot)
    shapes.push(...(note && overlap(low.bounds, note.bounds) ? at(foot - 9) : low).shapes)
  }
  shapes.push(...(note?.shapes ?? []), ...drawSigns(token.signs ?? [], centre))
  return { bounds: around(centre, SPACE + 6), shapes }
}

/** From the upper right, in two rows at most. A number stands for those that have no room. */
function drawSigns(signs: readonly Sign[], centre: Point): Shape[] {
  const reach = SPACE / 2 + 1.8
  const shapes: Shape[] = []
  let [right, y] = [reach, -10.6]
  for (const [at, sign] of signs.entries()) {
    const { width, height } = drawSign(sign, ORIGIN).bounds
    if (right - width < -reach && right < reach && y < -height) [right, y] = [reach, y + height]
    const isLastRow = y > -height
    if (isLastRow && right - width < -reach + (at < signs.length - 1 ? 12 : 0)) {
      const middle = { x: centre.x + right - 6.5, y: centre.y + y }
      return [...shapes, ...drawBadge(`+${signs.length - at}`, middle, 'edge').shapes]
    }
    shapes.push(...drawSign(sign, { x: centre.x + right - width / 2, y: centre.y + y }).shapes)
    right -= width
  }
  return shapes
}

function pill(text: string, middle: Point, stroke: Paint, fill: Paint, ink: Paint): Figure {
  const bounds = around(middle, Math.max(9.5, textWidth(text, SMALL_TEXT, true) + 3.5), 9)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 4.5, fill, stroke, weight: 0.7, detail: true },
    centredText(text, middle, SMALL_TEXT, { fill: ink, bold: true, detail: true }),
  ]
  return { bounds, shapes }
}

export const drawBadge = (text: string, middle: Point, stroke: Paint): Figure =>
  pill(text, middle, stroke, 'card', 'ink')

/** The label that goes with a portrait. It is a badge in reverse, so as not to be taken for health. */
export const drawNumber = (token: Token, middle: Point): Figure =>
  pill(token.label, middle, paintsOf(token).line, 'number', 'onNumber')

/** A short, distinct label for each name: "S1" for Sniper 1, "In" for Ines. */
export function tokenLabels(
  names: readonly string[],
  spelt = (name: string) => name,
): Map<string, string> {
  const labels = new Map<string, string>()
  const taken = new Set<string>()
  // "Ca" and "CA" are too alike to tell two pieces apart.
  const isTaken = (label: string) => taken.has(label.toLowerCase())
  for (const name of names) {
    if (labels.has(name)) continue
    const wanted = abbreviations(spelt(name))
    let label = wanted.find((each) => !isTaken(each))
    for (let number = 2; !label; number++) {
      const numbered = `${[...wanted[0]][0]}${number}`
      if (!isTaken(numbered)) label = numbered
    }
    taken.add(label.toLowerCase())
    labels.set(name, label)
  }
  return labels
}

function abbreviations(name: string): string[] {
  const words = (name.normalize().match(/[\p{L}\p{N}]+/gu) ?? ['?']).map((word) => [...word])
  const start = (word: string[], length: number) => word.slice(0, length).join('')
  const last = words[words.length - 1]
  if (words.length === 1) return [start(last, 2), start(last, 3)]
  if (!/^\d{1,3}$/.test(last.join('')))
    return [1, 2].map((length) => words[0][0] + start(last, length))
  return [1, 2].map((length) => start(words[words.length - 2], length) + last.join(''))
}
