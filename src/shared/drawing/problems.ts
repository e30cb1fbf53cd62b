import { centreOf, heading, plus, type Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { setting, warning, type Fix, type Problem } from '../format/problem'
import { linkKey } from '../map/letters'
import type { LevelMap } from '../map/schema'
import type { Card } from './card'
import { Clashes } from './clashes'
import { tangleIn } from './deck/tangle'
import { drawLink, type DrawnLink } from './link'
import { lookOf } from './look'
import type { MapDrawing } from './map-drawing'

const CLEARANCE = 12
/** Looking for a clear place is slow on a map that is tangled throughout. */
const MOST_FIXES = 200

const isOnMap = ({ x, y }: Point) => Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.coordinate
const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 })

export function deckWarnings(map: LevelMap): Problem[] {
  const tangle = lookOf(map) !== 'diagram' && tangleIn(map)
  if (!tangle) return []
  const message = `No deck is drawn, since ${tangle}.`
  const path = ['map', 'look']
  return [
    warning(
      'deck-too-tangled',
      message,
      path,
      {},
      setting('Use the Diagram look', path, 'diagram'),
    ),
  ]
}

/** Warnings about how a map is laid out, under any ruleset. They are the same in every look. */
export function layoutWarnings({ cards, links }: MapDrawing): Problem[] {
  const clashes = new Clashes(cards)
  const problems: Problem[] = []
  const reported = new Set<string>()
  // The later of two is the likelier to be out of place.
  for (const [index, card] of [...cards.entries()].reverse()) {
    const other = clashes.cardOver(card)
    if (!other) continue
    const sections: [string, string] = [other.section.id, card.section.id]
    if (reported.size === reported.add(linkKey(sections)).size) continue
    const message = `Sections ${sections[0]} and ${sections[1]} overlap.`
    const path = ['map', 'sections', index]
    const fix = problems.length < MOST_FIXES ? movedClear(clashes, card, other, index) : undefined
    problems.push(warning('overlapping-sections', message, path, { sections }, fix))
  }
  problems.reverse()
  links.forEach((drawn, index) => {
    const card = drawn && clashes.cardAcross(drawn)
    if (!card) return
    const [link, section] = [drawn.link.between, card.section.id]
    const message = `The link ${linkKey(link)} runs through ${section}, and seems to join it.`
    const path = ['map', 'links', index]
    const fix = problems.length < MOST_FIXES ? bentRound(clashes, drawn, card, index) : undefined
    problems.push(warning('link-through-section', message, path, { section, link }, fix))
  })
  return problems
}

/** The shortest move off the other card that lands on no third. */
function movedClear(clashes: Clashes, card: Card, other: Card, index: number): Fix | undefined {
  const [a, b, { section }] = [card.bounds, other.bounds, card]
  const shift = [
    { x: b.x + b.width + CLEARANCE - a.x, y: 0 },
    { x: b.x - CLEARANCE - a.x - a.width, y: 0 },
    { x: 0, y: b.y + b.height + CLEARANCE - a.y },
    { x: 0, y: b.y - CLEARANCE - a.y - a.height },
  ]
    .map(rounded)
    .sort((one, two) => Math.abs(one.x + one.y) - Math.abs(two.x + two.y))
    .find((by) => isOnMap(plus(section, by)) && !clashes.cardOver(card, { ...a, ...plus(a, by) }))
  if (!shift) return undefined
  const axis = shift.x === 0 ? 'y' : 'x'
  const value = Math.round((section[axis] + shift[axis]) * 10) / 10 + 0
  return setting(`Move ${section.id} clear`, ['map', 'sections', index, axis], value)
}

/** One bend to either side, where that clears every card. The designer's own bends are left alone. */
function bentRound(clashes: Clashes, drawn: DrawnLink, card: Card, index: number): Fix | undefined {
  const { link, from, to } = drawn
  if (link.via?.length) return undefined
  const { x, y } = heading(from.section, to.section)
  const reach = Math.hypot(card.bounds.width, card.bounds.height) / 2 + CLEARANCE
  for (const side of [1, -1, 1.5, -1.5, 2.5, -2.5]) {
    const bend = rounded(plus(centreOf(card.bounds), { x: y * side * reach, y: -x * side * reach }))
    const via: [number, number][] = [[bend.x, bend.y]]
    if (isOnMap(bend) && !clashes.cardAcross(drawLink({ ...link, via }, from, to))) {
      return setting(`Bend it round ${card.section.id}`, ['map', 'links', index, 'via'], via)
    }
  }
  return undefined
}
