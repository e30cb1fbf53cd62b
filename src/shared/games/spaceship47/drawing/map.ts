// What Spaceship 47 adds to a map's drawing: starts, goals, tasks and creatures.
import type { Point } from '../../../base/geometry'
import { groupBy, unique } from '../../../base/lists'
import { standingPlace, type Mark } from '../../../drawing/card'
import { deckOf, hasDeck } from '../../../drawing/deck/deck'
import { drawMap, figuresOf, type MapDrawing } from '../../../drawing/map-drawing'
import type { Figure } from '../../../drawing/shapes'
import { drawToken, type Token } from '../../../drawing/token'
import { linkKey } from '../../../map/letters'
import { exitsOf, neededOf } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { madeIn } from './in-play'
import { dressedLinks } from './link-looks'
import { drawPatrols } from './patrols'
import { signsHeld } from './signs'
import { withTerrain } from './terrain'
import { partyBadge, tokensOf } from './tokens'

/** The sections to reach: those that a win needs, and those that earn only a bonus. */
export function goalsOf({ objectives }: Level): Record<'needed' | 'bonus', string[]> {
  const [needed, all] = [neededOf(objectives), objectives].map((some) =>
    unique(exitsOf(some).flatMap(({ sections }) => sections)),
  )
  return { needed, bonus: all.filter((id) => !needed.includes(id)) }
}

/** For each door, the entries of each section's lists that it cuts while it is closed. */
export function sightCuts({ map }: Level): { link: string; from: string; to: string[] }[] {
  const doors = map.links.filter(({ blocksSight }) => blocksSight?.length)
  const sections = new Map(doors.length > 0 ? map.sections.map((it) => [it.id, it]) : [])
  return doors.flatMap(({ between, blocksSight = [] }) => {
    const lines = blocksSight
      .flatMap((pair) => [pair, pair.toReversed()])
      .filter(([from, to]) => {
        const { targets = [], beams = [] } = sections.get(from) ?? {}
        return [targets, ...beams].some((list) => list.includes(to))
      })
    return [...groupBy(lines, ([from]) => from)].map(([from, all]) => ({
      link: linkKey(between),
      from,
      to: unique(all.map(([, to]) => to)),
    }))
  })
}

function marksOf(level: Level): Map<string, Mark[]> {
  const { start, tasks } = level
  const marks = new Map<string, Mark[]>()
  const add = (id: string, mark: Mark) => marks.get(id)?.push(mark) ?? marks.set(id, [mark])
  for (const { link, from, to } of sightCuts(level))
    add(from, { icon: 'door', text: `${link} hides ${to.join(', ')}`, paint: 'ink' })
  unique(start).forEach((id, order, all) => {
    const text = all.length > 1 ? `Start ${order + 1}` : 'Start'
    add(id, { icon: 'start', text, paint: 'hero' })
  })
  const { needed, bonus } = goalsOf(level)
  for (const id of needed) add(id, { icon: 'goal', text: 'Goal', paint: 'good' })
  for (const id of bonus) add(id, { icon: 'bonus', text: 'Bonus', paint: 'good' })
  for (const id of unique(madeIn(level, 'wave').map(({ section }) => section)))
    add(id, { icon: 'wave', text: 'Waves', paint: 'enemy' })
  for (const { section, name } of tasks)
    add(section, { icon: 'task', text: name, paint: 'caution' })
  return marks
}

export function drawLevel(level: Level): MapDrawing {
  const drawing = withTerrain(level, drawMap(level.map, marksOf(level)))
  if (drawing.look === 'diagram') return drawing
  const deck = hasDeck(level.map) ? deckOf(level.map, drawing) : undefined
  const dressed = { ...drawing, deck, links: dressedLinks(level, drawing) }
  return { ...dressed, ...drawPatrols(level, dressed) }
}

export interface PlacedToken extends Token {
  name: string
  section: string
  centre: Point
}

/** Everyone where the level puts them. Reserves come last, in outline. */
export function setUpTokens(
  level: Level,
  drawing: MapDrawing,
  withParty = true,
  { creatures } = tokensOf(level),
): PlacedToken[] {
  const taken = new Map<string, number>()
  const tokens: PlacedToken[] = []
  const place = (name: string, section: string | undefined, state?: Partial<Token>) => {
    const card = section === undefined ? undefined : drawing.cardOf.get(section)
    if (!card) return
    const { id } = card.section
    const number = taken.get(id) ?? 0
    taken.set(id, number + 1)
    const centre = standingPlace(card, number)
    tokens.push({ ...creatures.get(name)!, ...state, name, section: id, centre })
  }
  const signsOf = (statuses?: string[]) =>
    statuses && signsHeld(level, (_, name) => Number(statuses.includes(name)))
  const typeSigns = new Map(level.enemyTypes.map((it) => [it.name, signsOf(it.statuses)]))
  const placeOthers = (hollow: boolean) => {
    for (const { name, section, reserve = false, statuses } of level.allies) {
      if (reserve === hollow) place(name, section, { hollow, signs: signsOf(statuses) })
    }
    for (const { name, type, section, reserve = false, minHeroes } of level.enemies) {
      if (reserve === hollow)
        place(name, section, { hollow, badge: partyBadge(minHeroes), signs: typeSigns.get(type) })
    }
  }
  const hasRoom = (id: string) =>
    (taken.get(id) ?? 0) < (drawing.cardOf.get(id)?.spaces.length ?? 0)

  placeOthers(false)
  for (const { name, statuses } of withParty ? level.heroes : []) {
    place(name, level.start.find(hasRoom) ?? level.start.at(-1), { signs: signsOf(statuses) })
  }
  placeOthers(true)
  return tokens
}

/** The whole level as it is set up. */
export function levelFigures(level: Level, all = tokensOf(level)): Figure[] {
  const drawing = drawLevel(level)
  const tokens = setUpTokens(level, drawing, true, all)
  return [...figuresOf(drawing), ...tokens.map((token) => drawToken(token, token.centre))]
}
