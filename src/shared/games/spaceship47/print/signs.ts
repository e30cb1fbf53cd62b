// Statuses and terrain on paper: their entries, and their markers to cut out.
import { around, ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/lists'
import { listed } from '../../../base/text'
import { placed, type Shape, type Style } from '../../../drawing/shapes'
import { drawEmblem, drawSign, type Sign } from '../../../drawing/signs'
import { bold, paragraph, type Marker, type Paragraph } from '../../../print/content'
import { marker } from '../../../print/cut-outs/markers'
import { EMBLEM, type CutOutToken } from '../../../print/cut-outs/tokens'
import { inPlay, madeIn } from '../drawing/in-play'
import { statusSignsOf, terrainSignsOf } from '../drawing/signs'
import type { Level, Status, Terrain } from '../model/schema'
import type { Whom } from '../model/whom'
import { statusText, terrainText } from '../model/words'

export const signSample = (sign: Sign) => drawSign(sign, ORIGIN, 13)
const signMarker = (sign: Sign): Marker => ({ kind: 'sample', sample: signSample(sign) })

export const statusLine = (status: Status, level: Level): Paragraph =>
  paragraph(
    [bold(`${status.name}.`), statusText(status)],
    signMarker(statusSignsOf(level).get(status.name)!),
  )

export const statusesOf = (holder: { statuses?: string[] }, { statuses = [] }: Level): Status[] =>
  statuses.filter(({ name }) => holder.statuses?.includes(name))

export function terrainLine(terrain: Terrain, level: Level): Paragraph {
  const { name, sections = [] } = terrain
  const start = sections.length > 0 ? `Starts in ${listed(unique(sections))}. ` : ''
  const sign = terrainSignsOf(level).get(name)!
  return paragraph([bold(`${name}.`), start + terrainText(terrain)], signMarker(sign))
}

/** Of one status, of a terrain that is placed, and of one that spreads. */
const MOST = { status: 10, placed: 8, spread: 24 }
/** What can happen again and again is taken to be in force this many times at once. */
const AT_ONCE = 3

/** About how many creatures an effect picks. */
export function countPicked({ on }: Whom, { heroes, allies, enemies }: Level): number {
  if (Array.isArray(on)) return on.length
  if (!on) return 2
  return { self: 1, target: 1, heroes: heroes.length + allies.length, enemies: enemies.length }[on]
}

/** None for one that never comes or goes, since its holder's card has it. */
function statusMarkers({ name, lasts = 'always' }: Status, level: Level): number {
  const gained = madeIn(level, 'status').filter(({ status }) => status === name)
  const isCured = madeIn(level, 'cure').some(({ statuses }) => statuses.includes(name))
  if (lasts === 'always' && gained.length === 0 && !isCured) return 0
  const types = new Map(level.enemyTypes.map((it) => [it.name, it]))
  const creatures = [
    ...level.heroes,
    ...level.allies,
    ...level.enemies.map((it) => types.get(it.type)),
  ]
  const wanted = gained.reduce(
    (sum, { whom, count, times }) =>
      sum + countPicked(whom, level) * (lasts === 'always' ? 1 : count) * Math.min(times, AT_ONCE),
    creatures.filter((it) => it?.statuses?.includes(name)).length,
  )
  return Math.min(wanted, MOST.status, lasts === 'always' ? creatures.length : Infinity)
}

/** For the sections that it can come to, and for those that are printed with it and can lose it. */
function terrainMarkers({ name, sections = [], spreads, trap, clear }: Terrain, level: Level) {
  const changes = madeIn(level, 'terrain').filter(({ terrain }) => terrain === name)
  const placings = changes.filter(({ isPlaced }) => isPlaced)
  const printed = new Set(sections)
  const fixed = unique(placings.flatMap((it) => (Array.isArray(it.sections) ? it.sections : [])))
  const aimed = placings.reduce((sum, it) => sum + (Array.isArray(it.sections) ? 0 : it.times), 0)
  const wanted = spreads
    ? MOST.spread
    : fixed.filter((id) => !printed.has(id)).length + Math.min(aimed, MOST.placed)
  const canGo = trap || clear || changes.length > placings.length
  return {
    comes: Math.min(wanted, level.map.sections.length - printed.size),
    goes: canGo ? printed.size : 0,
  }
}

function signEmblem(sign: Sign): Shape[] {
  if (sign.letters) return placed(drawSign(sign, ORIGIN).shapes, ORIGIN, EMBLEM / 9)
  return drawEmblem(sign.emblem, { x: 0, y: -1 }, EMBLEM * 1.25)
}

const STRIKE: Shape = {
  kind: 'line',
  points: [
    { x: -4.2, y: 2.8 },
    { x: 4.2, y: -4.8 },
  ],
  stroke: 'ink',
  weight: 1,
}

export const isCrossedOut = ({ emblem }: CutOutToken) =>
  Array.isArray(emblem) && emblem.includes(STRIKE)

/** Its frame is square, so that Fire is not taken for Burning. */
function terrainMarker(emblem: Shape[], name: string): CutOutToken {
  const style = { stroke: 'caution', weight: 0.6, dash: [0.01, 1.6] } satisfies Style
  const frame: Shape = { kind: 'box', ...around(ORIGIN, 18.6), radius: 3.5, ...style }
  return { ...marker(emblem, name, 'caution'), outline: [frame] }
}

/** Each marker that a level needs, and how many of it. */
export function signMarkers(level: Level): Record<'statuses' | 'terrain', [CutOutToken, number][]> {
  const { statuses = [], terrain = [] } = inPlay(level)
  return {
    statuses: statuses.map((it) => [
      marker(signEmblem(statusSignsOf(level).get(it.name)!), it.name, 'ink'),
      statusMarkers(it, level),
    ]),
    terrain: terrain.flatMap((it) => {
      const emblem = signEmblem(terrainSignsOf(level).get(it.name)!)
      const { comes, goes } = terrainMarkers(it, level)
      return [
        [terrainMarker(emblem, it.name), comes],
        [terrainMarker([...emblem, STRIKE], `No ${it.name}`), goes],
      ]
    }),
  }
}
