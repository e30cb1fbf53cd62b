import { around, ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/lists'
import type { Segment } from '../../../base/polygons'
import { capitalised, clipped, listed } from '../../../base/text'
import { drawSpace } from '../../../drawing/card'
import { railShapes, wallShapes } from '../../../drawing/deck/fittings'
import { drawDifficulty, drawStateSign } from '../../../drawing/link'
import { inLook } from '../../../drawing/look'
import { placed, turned, type Figure, type Shape } from '../../../drawing/shapes'
import { drawBadge, drawFace, drawNumber } from '../../../drawing/token'
import type { LinkLook, LinkState, Look } from '../../../map/schema'
import type { LegendItem } from '../../../print/content'
import { arrow, icon, opening, shrunk, wall } from '../../../print/samples'
import { madeIn, sparesOf } from '../drawing/in-play'
import { barrierShapes, linkLookOf } from '../drawing/link-looks'
import { drawLevel, goalsOf, sightCuts } from '../drawing/map'
import { drawStop, patrolsOf } from '../drawing/patrols'
import { statusSignsOf, terrainSignsOf } from '../drawing/signs'
import { tokensOf } from '../drawing/tokens'
import type { Level } from '../model/schema'
import { signSample, statusesOf } from './signs'

/** Any more are told apart by their stops, which their enemies' tactics list. */
const MOST_PATROLS = 4

const STRETCH: Segment = [
  { x: -7, y: 0 },
  { x: 7, y: 0 },
]

const stretch = (shapes: Shape[]): Figure => ({ bounds: around(ORIGIN, 17, 9), shapes })

function barrier(look: Look, linkLook: LinkLook, state: LinkState): Figure {
  const across = turned(inLook(look, barrierShapes(linkLook, { state, shut: 1 })), ORIGIN, 90)
  return {
    bounds: around(ORIGIN, 26, 10),
    shapes: [...placed(across, ORIGIN, 0.8), ...drawStateSign(state).shapes],
  }
}

/** The marks that this level's map uses, and no others. */
export function legendOf(level: Level, { creatures } = tokensOf(level)): LegendItem[] {
  const { map, start, tasks, enemies, allies, enemyTypes, terrain = [] } = level
  const items: LegendItem[] = []
  const add = (used: unknown, sample: Figure, meaning: string) => {
    if (used) items.push({ sample, meaning })
  }
  const { look, deck } = drawLevel(level)
  const addState = (state: LinkState, sign: Figure, meaning: string) => {
    const link = map.links.find((it) => it.state === state)
    if (link)
      add(true, look === 'diagram' ? sign : barrier(look, linkLookOf(level, link), state), meaning)
  }
  const hasTargets = map.sections.some(({ targets }) => targets?.length)
  const hasBeams = map.sections.some(({ beams }) => beams?.some((beam) => beam.length > 0))
  const goals = goalsOf(level)
  const types = new Set(enemies.map(({ type }) => type))
  const holders = [...allies, ...enemyTypes.filter(({ name }) => types.has(name))]
  const hasDrop = map.links.some(({ oneWay }) => oneWay)
  const physique = map.links.find((link) => link.physique)?.physique
  const shown = enemies.filter(({ name }) => !sparesOf(level).has(name))
  const party = shown.find(({ minHeroes = 1 }) => minHeroes > 1)?.minHeroes
  const starts = unique(start).length
  const tokenOf = ({ name }: { name: string }) => creatures.get(name)!
  const addToken = (creature: { name: string } | undefined, meaning: string, hollow = false) => {
    if (creature) add(true, shrunk(drawFace({ ...tokenOf(creature), hollow }, ORIGIN)), meaning)
  }
  const numbered = enemies.map(tokenOf).find(({ portrait, label }) => portrait && label)

  add(true, shrunk([drawSpace(ORIGIN)]), 'Space for one')
  add(starts, icon('start', 'hero'), `Heroes start here${starts > 1 ? ', filling 1 first' : ''}`)
  add(goals.needed.length, icon('goal', 'good'), 'Section to reach')
  add(goals.bonus.length, icon('bonus', 'good'), 'Reach it for a bonus')
  add(madeIn(level, 'wave').length, icon('wave', 'enemy'), 'Waves arrive here')
  add(tasks.length, icon('task', 'caution'), 'Task')
  add(hasTargets, icon('target'), 'Extra targets from here')
  add(hasBeams, icon('beam'), 'A beam hits all of these')
  add(
    sightCuts(level).length,
    icon('door'),
    'While that link is closed, those sections are out of sight',
  )
  for (const { name, sections } of terrain)
    add(sections?.length, signSample(terrainSignsOf(level).get(name)!), clipped(name, 40))
  if (physique) add(true, drawDifficulty(physique), `Roll Physique against ${physique} to cross`)
  addState('closed', icon('door'), 'Closed: no moving or targeting')
  addState('blocked', icon('blocked'), 'Blocked: targeting, but no moving')
  add(hasDrop, arrow(), 'One way only')
  add(map.walls?.length && !deck, wall(), 'Wall')
  for (const kind of unique((map.openings ?? []).map((it) => it.kind)))
    add(true, opening(kind), `${capitalised(kind)}: only a link through it counts`)
  const hasGlass = deck?.walls.some(({ glass }) => glass.length > 0)
  add(
    hasGlass,
    stretch(wallShapes({ solid: [], glass: [STRETCH] }, look)),
    'Glass: sight, but no way through',
  )
  add(deck?.rails.length, stretch(railShapes([STRETCH], look)), 'Rail: no way across')
  addToken(allies[0], 'Ally')
  addToken(enemies[0], 'Enemy')
  addToken(
    [...shown, ...allies].find((it) => it.reserve),
    'Reserve: arrives later',
    true,
  )
  for (const { name } of unique(holders.flatMap((it) => statusesOf(it, level))))
    add(true, signSample(statusSignsOf(level).get(name)!), clipped(name, 40))
  if (numbered) add(true, drawNumber(numbered, ORIGIN), 'Enemy’s number')
  if (party) add(true, drawBadge(`${party}+`, ORIGIN, 'enemy'), `Only with ${party} or more Heroes`)
  for (const [patrol, { walkers }] of look === 'diagram'
    ? []
    : patrolsOf(level).slice(0, MOST_PATROLS).entries()) {
    add(
      true,
      drawStop(patrol, '1', ORIGIN),
      `${clipped(listed(walkers), 40)}: route, and stops in order`,
    )
  }
  return items
}
