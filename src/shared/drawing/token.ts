import { around, type Point } from '../base/geometry'
import { SMALL_TEXT, SPACE } from './card'
import type { Paint } from './palette'
import { centredText, type Figure, type Shape } from './shapes'
import { textWidth } from './text-width'

/** A creature on the map. Its side shows in its shape as well as its colour. */
export interface Token {
  side: 'hero' | 'ally' | 'enemy'
  label: string
  /** Drawn in outline: not on the map yet, or done for this phase. */
  hollow?: boolean
  /** A short note at its foot: its health, or the party size that it needs. */
  badge?: string
}

const RADIUS = SPACE / 2 - 1.4
const PAINTS = {
  hero: ['hero', 'heroFace', 'onHero'],
  enemy: ['enemy', 'enemyFace', 'onEnemy'],
} as const

function outline(side: Token['side'], centre: Point) {
  if (side === 'hero') return { kind: 'circle', ...centre, radius: RADIUS } as const
  if (side === 'ally') return { kind: 'box', ...around(centre, RADIUS * 1.6), radius: 3.5 } as const
  const points = [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: centre.x + Math.sin((corner * Math.PI) / 3) * RADIUS,
    y: centre.y + Math.cos((corner * Math.PI) / 3) * RADIUS,
  }))
  return { kind: 'line', points, closed: true } as const
}

export function drawToken({ side, label, hollow, badge }: Token, centre: Point): Figure {
  const [colour, face, onColour] = PAINTS[side === 'enemy' ? 'enemy' : 'hero']
  const size = Math.min(10, (RADIUS * (hollow ? 1.4 : 1.55)) / textWidth(label, 1, true))
  const look = hollow ? { fill: 'card' as const, dash: [2.2, 2.4] } : { fill: face }
  const shapes: Shape[] = [
    { ...outline(side, centre), ...look, stroke: colour, weight: 1.1 },
    centredText(label, { ...centre, y: centre.y - (badge ? 1.8 : 0) }, size, {
      fill: hollow ? colour : onColour,
      bold: true,
      detail: true,
    }),
  ]
  if (badge) {
    const middle = { x: centre.x + 6, y: centre.y + RADIUS - 1.5 }
    shapes.push(...drawBadge(badge, middle, colour).shapes)
  }
  return { bounds: around(centre, SPACE + 6), shapes }
}

export function drawBadge(text: string, middle: Point, stroke: Paint): Figure {
  const bounds = around(middle, Math.max(9.5, textWidth(text, SMALL_TEXT, true) + 3.5), 9)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 4.5, fill: 'card', stroke, weight: 0.7, detail: true },
    centredText(text, middle, SMALL_TEXT, { fill: 'ink', bold: true, detail: true }),
  ]
  return { bounds, shapes }
}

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
