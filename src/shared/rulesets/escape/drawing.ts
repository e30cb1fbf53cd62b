// Where everything goes on an Escape board. `signs.ts` says how each thing looks.
import type { Mark } from '../../drawing/card'
import { drawMap, figuresOf, type MapDrawing } from '../../drawing/map-drawing'
import type { Figure } from '../../drawing/shapes'
import { tokenLabels } from '../../drawing/token'
import { halfWay, plus, type Point } from '../../map/geometry'
import { linkKey } from '../../map/letters'
import type { Link } from '../../map/schema'
import { capitalised, clipped, unique } from '../../text'
import type { Level } from './schema'
import {
  CHIP,
  drawCaption,
  drawChip,
  drawDoor,
  drawFighter,
  drawLandmark,
  drawPlace,
  LANDMARKS,
  type ChipKind,
  type DoorKind,
  type Fighter,
  type Landmark,
} from './signs'

export const LANDMARK_IDS = Object.keys(LANDMARKS) as Landmark[]

const bareLinks = new WeakMap<Link, Link>()

/** Doors open during a game, so they are drawn apart from their links. */
function withoutDoor(link: Link): Link {
  if (link.state !== 'closed') return link
  if (!bareLinks.has(link)) bareLinks.set(link, { ...link, state: undefined })
  return bareLinks.get(link)!
}

/** The spaces, links, walls and landmarks: all that stays the same through a game. */
export function drawLevel(level: Level): MapDrawing {
  const marks = new Map<string, Mark[]>()
  const placed = LANDMARK_IDS.flatMap((landmark) => {
    const space = level[landmark]
    if (space === undefined) return []
    const { name, paint } = LANDMARKS[landmark]
    const before = marks.get(space) ?? []
    marks.set(space, [...before, { icon: 'goal', text: name, paint }])
    return { landmark, space, row: before.length }
  })
  const map = { ...level.map, links: level.map.links.map(withoutDoor) }
  const drawing = drawMap(map, marks, drawPlace)
  const names = map.sections.flatMap(({ name, x, y }) =>
    name?.trim() ? drawCaption(clipped(name.trim(), 24), { x, y: y - 16 }, 'rule') : [],
  )
  const landmarks = placed.flatMap(({ landmark, space, row }) => {
    const card = drawing.cardOf.get(space)
    return card ? drawLandmark(landmark, card.section, row) : []
  })
  return { ...drawing, captions: [...names, ...landmarks] }
}

export interface PlacedDoor {
  kind: DoorKind
  target?: number
  /** Its link's place in the map's list. */
  link: number
  middle: Point
  direction: Point
}

/** Every door that is shut when the game begins. */
export function placedDoors(level: Level, drawing: MapDrawing): PlacedDoor[] {
  const hangar = level.hangarDoor && linkKey(level.hangarDoor)
  const targets = new Map(level.blastDoors.map(({ link, target }) => [linkKey(link), target]))
  return level.map.links.flatMap(({ between, state }, link): PlacedDoor[] => {
    const [key, drawn] = [linkKey(between), drawing.links[link]]
    const kind = key === hangar ? 'hangar' : targets.has(key) ? 'blast' : 'door'
    if (!drawn || (kind === 'door' && state !== 'closed')) return []
    const { point, direction } = halfWay(drawn.path)
    return [{ kind, target: targets.get(key), link, middle: point, direction }]
  })
}

export interface Chip {
  kind: ChipKind
  target?: number
  space: string
  /** Where the level lists it. */
  list: 'items' | 'droids' | 'computers'
  index: number
}

export const chipsOf = ({ items, droids, computers }: Level): Chip[] => [
  ...droids.map(({ space, repair }, index): Chip => ({
    kind: 'droid',
    target: repair,
    space,
    list: 'droids',
    index,
  })),
  ...computers.map(({ space, target }, index): Chip => ({
    kind: 'computer',
    target,
    space,
    list: 'computers',
    index,
  })),
  ...items.map(({ kind, space }, index): Chip => ({ kind, space, list: 'items', index })),
]

const CORNERS = [
  [1, -1],
  [-1, -1],
  [-1, 1],
  [1, 1],
]

/** A chip lies in the middle of its space. If it shares it, or the space is `taken`, it moves to the rim. */
export function placedChips<Each extends Pick<Chip, 'space'>>(
  chips: readonly Each[],
  drawing: MapDrawing,
  taken: Iterable<string | undefined>,
): (Each & { centre: Point; size: number })[] {
  const shared = new Set(taken)
  const seen = new Set<string>()
  for (const { space } of chips) (seen.has(space) ? shared : seen).add(space)
  const counts = new Map<string, number>()
  return chips.flatMap((chip) => {
    const section = drawing.cardOf.get(chip.space)?.section
    if (!section) return []
    if (!shared.has(chip.space))
      return { ...chip, centre: plus(section, { x: 0, y: 4 }), size: CHIP }
    const count = counts.get(chip.space) ?? 0
    counts.set(chip.space, count + 1)
    const [x, y] = CORNERS[count % 4].map((way) => way * (12 + 3 * Math.floor(count / 4)))
    return { ...chip, centre: plus(section, { x, y }), size: 11 }
  })
}

/** The same on screen and on paper, whoever takes part. */
export function creatureLabels({ heroes, enemies }: Level): Map<string, string> {
  const names = [...heroes, ...enemies].map(({ name }) => name)
  // So that Bounty hunter 1 is H1, and not h1.
  return tokenLabels(names, (name) => name.replace(/\S+/g, capitalised))
}

/** Where the one with that number stands, of `count` on a space. */
export function standingAt(centre: Point, number: number, count: number): Point {
  if (count < 2) return { x: centre.x, y: centre.y }
  const turn = (2 * Math.PI * number) / count
  return plus(centre, { x: -8 * Math.cos(turn), y: -8 * Math.sin(turn) })
}

export interface PlacedEnemy extends Fighter {
  name: string
  space: string
  index: number
  centre: Point
}

export function placedEnemies(
  level: Level,
  drawing: MapDrawing,
  labels = creatureLabels(level),
): PlacedEnemy[] {
  const sharing = new Map<string, number[]>()
  level.enemies.forEach(
    ({ space }, index) => sharing.get(space)?.push(index) ?? sharing.set(space, [index]),
  )
  return level.enemies.flatMap(({ name, space, weapons, boss }, index): PlacedEnemy[] => {
    const [card, here] = [drawing.cardOf.get(space), sharing.get(space)!]
    if (!card) return []
    const centre = standingAt(card.section, here.indexOf(index), here.length)
    return [
      {
        side: 'enemy',
        label: labels.get(name)!,
        weapons: unique(weapons),
        boss,
        name,
        space,
        index,
        centre,
      },
    ]
  })
}

/** The spaces whose middles a landmark or an enemy takes. */
export const takenSpaces = (level: Level): (string | undefined)[] => [
  ...LANDMARK_IDS.map((landmark) => level[landmark]),
  ...level.enemies.map(({ space }) => space),
]

/** The doors, enemies and chips where the level puts them. The start's sign stands for the Heroes. */
export function pieceFigures(
  level: Level,
  drawing: MapDrawing,
  labels = creatureLabels(level),
): Figure[] {
  return [
    ...placedDoors(level, drawing).map((door) => drawDoor(door, door.middle, door.direction)),
    ...placedEnemies(level, drawing, labels).map((enemy) => drawFighter(enemy, enemy.centre)),
    ...placedChips(chipsOf(level), drawing, takenSpaces(level)).map((chip) =>
      drawChip(chip, chip.centre, chip.size),
    ),
  ]
}

/** The whole level as it is set up. */
export function levelFigures(level: Level, labels = creatureLabels(level)): Figure[] {
  const drawing = drawLevel(level)
  return [...figuresOf(drawing), ...pieceFigures(level, drawing, labels)]
}
