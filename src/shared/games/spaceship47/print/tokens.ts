// The pieces that play needs: a token for each creature, and markers.
import { ORIGIN } from '../../../base/geometry'
import { groupBy } from '../../../base/lists'
import { drawIcon } from '../../../drawing/icons'
import type { Shape } from '../../../drawing/shapes'
import { linkKey } from '../../../map/letters'
import type { LinkState } from '../../../map/schema'
import {
  creatureToken,
  CUTTING_ADVICE,
  distinct,
  enoughFor,
  ICON,
  marker,
  openDoor,
  tick,
} from '../../../print/cut-outs/markers'
import { tokenSheet, type CutOutToken, type TokenSheet } from '../../../print/cut-outs/tokens'
import { linksMade, madeIn } from '../drawing/in-play'
import { partyBadge, tokensOf } from '../drawing/tokens'
import { enemyHealth } from '../model/defaults'
import type { Level } from '../model/schema'
import { isCrossedOut, signMarkers } from './signs'

/** Each value of damage marker, and the most that are printed of it. */
const DAMAGE = [
  [1, 10],
  [3, 4],
  [10, 4],
  [50, 4],
  [200, 4],
]

export function tokenCutOuts(levels: readonly Level[]): TokenSheet[] {
  const creatures = levels.map((level) => tokensOf(level).creatures)
  const piecesOf = (list: 'heroes' | 'allies' | 'enemies') =>
    levels.flatMap((level, at) =>
      level[list].map(({ name, minHeroes }: { name: string; minHeroes?: number }) =>
        creatureToken(
          {
            ...creatures[at].get(name)!,
            badge: list === 'enemies' ? partyBadge(minHeroes) : undefined,
          },
          name,
        ),
      ),
    )
  const pieces = distinct([...piecesOf('heroes'), ...piecesOf('allies'), ...piecesOf('enemies')])
  const party = levels
    .flatMap(({ enemies }) => enemies.map((it) => partyBadge(it.minHeroes)))
    .find(Boolean)
  const note =
    party && ` An enemy marked ${party} plays only with ${party.slice(0, -1)} or more Heroes.`
  return [tokenSheet('Tokens', CUTTING_ADVICE + (note ?? ''), pieces), markerCutOuts(levels)]
}

export function markerCutOuts(levels: readonly Level[]): TokenSheet {
  const enough = enoughFor(levels)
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
  const signs = levels.map(signMarkers)
  const [terrain, statuses] = (['terrain', 'statuses'] as const).map((key) =>
    [
      ...groupBy(
        signs.flatMap((it) => it[key]),
        ([piece]) => JSON.stringify(piece),
      ).values(),
    ].flatMap((alike) =>
      Array<CutOutToken>(Math.max(0, ...alike.map(([, count]) => count))).fill(alike[0][0]),
    ),
  )
  const isByEvents = levels.every((level) =>
    madeIn(level, 'link').every(({ source }) => source.kind === 'event'),
  )
  const advice = [
    links.length > 0 &&
      `When ${isByEvents ? 'an event' : 'something'} changes a link, cover its sign with a marker.`,
    tasks.length > 0 && 'Mark the section of a completed task.',
    damage.length > 0 && 'Keep damage beside the enemy that has taken it.',
    terrain.length > 0 && 'Put terrain beside its section.',
    terrain.some(isCrossedOut) &&
      'Where printed terrain goes, cover its sign with one that is crossed out.',
    statuses.length > 0 && 'Keep a status’s count beside its holder, as that many markers.',
  ]
  return tokenSheet('Markers', advice.filter(Boolean).join(' '), [
    ...links,
    ...tasks,
    ...damage,
    ...terrain,
    ...statuses,
  ])
}

/** A link that goes back to its printed state just loses its marker. */
function linksThatBecome(state: LinkState, level: Level): number {
  const changed = linksMade(level, state)
  return level.map.links.filter(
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
