// The pieces that play needs: a token for each creature, and markers.
import { SPACE } from '../../drawing/card'
import { drawIcon } from '../../drawing/icons'
import type { Paint } from '../../drawing/palette'
import type { Shape } from '../../drawing/shapes'
import { drawToken, type Token } from '../../drawing/token'
import { linkKey } from '../../map/letters'
import type { LinkState } from '../../map/schema'
import type { CutOuts } from '../../sheet/cut-outs'
import { EMBLEM, pieceCutOuts, type Piece } from '../../sheet/pieces'
import { enemyHealth } from './defaults'
import { creatureLabels } from './drawing'
import type { Level } from './schema'

const ORIGIN = { x: 0, y: 0 }
const ICON = EMBLEM * 0.85
/** Each value of damage marker, and the most that are printed of it. */
const DAMAGE = [
  [1, 10],
  [3, 4],
  [10, 4],
  [50, 4],
  [200, 4],
]

export function tokenCutOuts(levels: readonly Level[]): CutOuts[] {
  const tokens = new Map<string, Piece>()
  const labels = levels.map(creatureLabels)
  const add = (side: Token['side'], name: string, level: number, party = 1) => {
    const emblem = labels[level].get(name)!
    const badge = party > 1 ? `${party}+` : undefined
    const paint = side === 'enemy' ? 'onEnemy' : 'onHero'
    const piece = { outline: OUTLINES[side], emblem, name, badge, paint } as const
    tokens.set(JSON.stringify([side, emblem, name, party]), piece)
  }
  levels.forEach(({ heroes }, level) => heroes.forEach(({ name }) => add('hero', name, level)))
  levels.forEach(({ allies }, level) => allies.forEach(({ name }) => add('ally', name, level)))
  levels.forEach(({ enemies }, level) =>
    enemies.forEach(({ name, minHeroes }) => add('enemy', name, level, minHeroes)),
  )

  const pieces = [...tokens.values()]
  const party = pieces.find(({ badge }) => badge)?.badge
  const advice = [
    'Print at actual size, glue to card, and cut along the thin circles.',
    ...(party
      ? [`An enemy marked ${party} plays only with ${party.slice(0, -1)} or more Heroes.`]
      : []),
  ]
  return [pieceCutOuts('Tokens', advice.join(' '), pieces), markerCutOuts(levels)]
}

const outlineOf = (side: Token['side']): Shape[] =>
  drawToken({ side, label: '' }, ORIGIN).shapes.filter(({ kind }) => kind !== 'text')

const OUTLINES = { hero: outlineOf('hero'), ally: outlineOf('ally'), enemy: outlineOf('enemy') }

/** Levels are played one at a time, so there are as many of each as the neediest level takes. */
function markerCutOuts(levels: readonly Level[]): CutOuts {
  const enough = (piece: Piece, count: (level: Level) => number) =>
    Array<Piece>(Math.max(0, ...levels.map(count))).fill(piece)
  const link = (state: LinkState, name: string, emblem: Shape[]) =>
    enough(marker(emblem, name, 'ink'), (level) => linksThatBecome(state, level))

  const links = [
    ...link('open', 'Open', openDoor()),
    ...link('closed', 'Closed', drawIcon('door', ORIGIN, ICON, 'ink')),
    ...link('blocked', 'Blocked', drawIcon('blocked', ORIGIN, ICON, 'ink')),
  ]
  const tasks = enough(marker(tick(), 'Task done', 'good'), (level) => level.tasks.length)
  const damage = DAMAGE.flatMap(([value, most]) =>
    enough(marker(String(value), 'Damage', 'danger'), (level) =>
      Math.min(most, damageMarkers(value, level)),
    ),
  )
  const advice = [
    links.length > 0 && 'When an event changes a link, cover its sign with a marker.',
    tasks.length > 0 && 'Mark the section of a completed task.',
    damage.length > 0 && 'Keep damage beside the enemy that has taken it.',
  ]
  return pieceCutOuts('Markers', advice.filter(Boolean).join(' '), [...links, ...tasks, ...damage])
}

/** A ring of dots, so that no marker is taken for a creature, even in black and white. */
function marker(emblem: Piece['emblem'], name: string, paint: Paint): Piece {
  const radius = SPACE / 2 - 1.6
  const dash = [0.01, (2 * Math.PI * radius) / 40 - 0.01]
  const ring: Shape = { kind: 'circle', ...ORIGIN, radius, stroke: paint, weight: 0.6, dash }
  return { outline: [ring], emblem, name, paint }
}

function stroke(paint: Paint, ...corners: [number, number][]): Shape {
  const points = corners.map(([x, y]) => ({ x: (x * ICON) / 2, y: (y * ICON) / 2 }))
  return { kind: 'line', points, stroke: paint, weight: ICON / 9 }
}

const tick = () => [stroke('good', [-0.9, 0.1], [-0.3, 0.7], [0.9, -0.7])]

const openDoor = () => [
  stroke(
    'ink',
    [-0.95, 0.95],
    [-0.6, 0.95],
    [-0.6, -0.95],
    [0.6, -0.95],
    [0.6, 0.95],
    [0.95, 0.95],
  ),
  stroke('ink', [-0.6, -0.95], [0.1, -0.6], [0.1, 1.15], [-0.6, 0.95]),
]

/** A link that goes back to its printed state just loses its marker. */
function linksThatBecome(state: LinkState, { map, events }: Level): number {
  const changed = new Set(
    events
      .flatMap(({ then }) => then)
      .flatMap((effect) =>
        'link' in effect && effect.state === state ? linkKey(effect.link) : [],
      ),
  )
  return map.links.filter(
    (link) => (link.state ?? 'open') !== state && changed.has(linkKey(link.between)),
  ).length
}

/** As many as would show every enemy one hit from defeat. */
function damageMarkers(value: number, { enemies, enemyTypes, heroes }: Level): number {
  const health = new Map(enemyTypes.map((type) => [type.name, enemyHealth(type, heroes.length)]))
  return enemies.reduce(
    (sum, { type }) => sum + Math.floor(((health.get(type) ?? 1) - 1) / value),
    0,
  )
}
