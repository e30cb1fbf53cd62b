// The pieces that play needs: a token for each creature, and markers.
import { drawIcon } from '../../../drawing/icons'
import type { Shape } from '../../../drawing/shapes'
import type { Token } from '../../../drawing/token'
import { linkKey } from '../../../map/letters'
import type { LinkState } from '../../../map/schema'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import {
  CUTTING_ADVICE,
  ICON,
  marker,
  openDoor,
  ORIGIN,
  OUTLINES,
  tick,
} from '../../../print/cut-outs/markers'
import { tokenSheet, type CutOutToken } from '../../../print/cut-outs/tokens'
import { creatureLabels } from '../drawing/map'
import { enemyHealth } from '../model/defaults'
import { linksSetBy } from '../model/effect-kinds'
import type { Level } from '../model/schema'

/** Each value of damage marker, and the most that are printed of it. */
const DAMAGE = [
  [1, 10],
  [3, 4],
  [10, 4],
  [50, 4],
  [200, 4],
]

export function tokenCutOuts(levels: readonly Level[]): CutOuts[] {
  const tokens = new Map<string, CutOutToken>()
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
    CUTTING_ADVICE,
    ...(party
      ? [`An enemy marked ${party} plays only with ${party.slice(0, -1)} or more Heroes.`]
      : []),
  ]
  return [tokenSheet('Tokens', advice.join(' '), pieces), markerCutOuts(levels)]
}

/** Levels are played one at a time, so there are as many of each as the neediest level takes. */
function markerCutOuts(levels: readonly Level[]): CutOuts {
  const enough = (piece: CutOutToken, count: (level: Level) => number) =>
    Array<CutOutToken>(Math.max(0, ...levels.map(count))).fill(piece)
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
  return tokenSheet('Markers', advice.filter(Boolean).join(' '), [...links, ...tasks, ...damage])
}

/** A link that goes back to its printed state just loses its marker. */
function linksThatBecome(state: LinkState, { map, events }: Level): number {
  const changed = linksSetBy(events, state)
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
