// Where everything goes on an Escape board. `signs.ts` says how each thing looks.
import { halfWay, plus, type Point } from '../../../base/geometry'
import { groupBy, unique } from '../../../base/lists'
import { memoize, memoizeLatest } from '../../../base/memoize'
import { capitalised } from '../../../base/text'
import type { Mark } from '../../../drawing/card'
import { hasDeck } from '../../../drawing/deck/deck'
import { walledDeckOf } from '../../../drawing/deck/walled-deck'
import { lookOf } from '../../../drawing/look'
import { drawMap, figuresOf, type MapDrawing } from '../../../drawing/map-drawing'
import { tokensOfRoles, type Role, type Tokens } from '../../../drawing/portraits/cast'
import type { Figure } from '../../../drawing/shapes'
import { tokenLabels } from '../../../drawing/token'
import { linkKey } from '../../../map/letters'
import type { Link, Look } from '../../../map/schema'
import { SPACING } from '../model/presets'
import type { Level } from '../model/schema'
import {
  CHIP,
  drawChip,
  drawDoor,
  drawFighter,
  drawLandmark,
  drawLandmarkCaption,
  drawLetterTag,
  drawName,
  drawPlace,
  LANDMARKS,
  type ChipKind,
  type DoorKind,
  type Fighter,
  type Landmark,
} from './signs'

export const LANDMARK_IDS = Object.keys(LANDMARKS) as Landmark[]

/** Doors open during a game, so they are drawn apart from their links. */
const withoutDoor = memoize((link: Link): Link =>
  link.state === 'closed' ? { ...link, state: undefined } : link,
)

/** `row` counts those before it on the same space. */
const placedLandmarks = (level: Level) =>
  LANDMARK_IDS.flatMap((landmark, at) => {
    const space = level[landmark]
    if (space === undefined) return []
    const row = LANDMARK_IDS.slice(0, at).filter((other) => level[other] === space).length
    return { landmark, space, row }
  })

/** The spaces that have something in their middles when the game begins. */
export const coveredSpaces = (level: Level): Set<string> =>
  new Set([...takenSpaces(level), ...chipsOf(level).map(({ space }) => space)])

/** The spaces, links, walls and landmarks: all that stays the same through a game. */
export function drawLevel(level: Level): MapDrawing {
  const marks = new Map<string, Mark[]>([...coveredSpaces(level)].map((space) => [space, []]))
  const placed = placedLandmarks(level)
  for (const { landmark, space } of placed) {
    const { name, paint } = LANDMARKS[landmark]
    marks.get(space)!.push({ icon: 'goal', text: name, paint })
  }
  const map = { ...level.map, links: level.map.links.map(withoutDoor) }
  const drawing = drawMap(map, marks, drawPlace)
  const names = map.sections.flatMap(({ id, name, x, y }) => {
    const middle = { x, y: y - (marks.has(id) ? 20 : 16) }
    return name?.trim() ? drawName(name.trim(), middle) : []
  })
  const landmarks = placed.flatMap(({ landmark, space, row }) => {
    const card = drawing.cardOf.get(space)
    return card && row === 0 ? drawLandmark(landmark, card.section) : []
  })
  const deck = hasDeck(map) ? walledDeckOf(map, drawing, SPACING) : undefined
  return { ...drawing, deck, captions: [...names, ...landmarks] }
}

/** The letters of the covered spaces, and the landmarks' captions. They go over every piece. */
export function spaceLabels(
  level: Level,
  { cardOf }: MapDrawing,
  covered = coveredSpaces(level),
): Figure[] {
  const tags = [...covered].flatMap((space) => {
    const card = cardOf.get(space)
    return card ? drawLetterTag(card.section) : []
  })
  const captions = placedLandmarks(level).flatMap(({ landmark, space, row }) => {
    const card = cardOf.get(space)
    return card ? drawLandmarkCaption(landmark, card.section, row) : []
  })
  return [...tags, ...captions]
}

/** Every door that is shut when the game begins. `link` is a place in the map's list. */
export function placedDoors(level: Level, drawing: MapDrawing) {
  const hangar = level.hangarDoor && linkKey(level.hangarDoor)
  const targets = new Map(level.blastDoors.map(({ link, target }) => [linkKey(link), target]))
  return level.map.links.flatMap(({ between, state }, link) => {
    const [key, drawn] = [linkKey(between), drawing.links[link]]
    const kind: DoorKind = key === hangar ? 'hangar' : targets.has(key) ? 'blast' : 'door'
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
  ...droids.map(({ space, repair }, at) => chip('droid', space, 'droids', at, repair)),
  ...computers.map(({ space, target }, at) => chip('computer', space, 'computers', at, target)),
  ...items.map(({ kind, space }, at) => chip(kind, space, 'items', at)),
]

function chip(kind: ChipKind, space: string, list: Chip['list'], index: number, target?: number) {
  return { kind, target, space, list, index }
}

/** The top left is for the space's letter, and the foot for a landmark's caption. */
const RIM = [
  { x: 10, y: -10 },
  { x: 13, y: 1.5 },
  { x: -13, y: 1.5 },
]

/** The first chip lies in the middle of its space, unless that is `taken`. The rest go on the rim. */
export function placedChips<Each extends Pick<Chip, 'space'>>(
  chips: readonly Each[],
  drawing: MapDrawing,
  taken: Iterable<string>,
): (Each & { centre: Point; size: number })[] {
  const filled = new Set(taken)
  const counts = new Map<string, number>()
  return chips.flatMap((chip) => {
    const section = drawing.cardOf.get(chip.space)?.section
    if (!section) return []
    if (!filled.has(chip.space)) {
      filled.add(chip.space)
      return { ...chip, centre: { x: section.x, y: section.y }, size: CHIP }
    }
    const count = counts.get(chip.space) ?? 0
    counts.set(chip.space, count + 1)
    const [{ x, y }, lap] = [RIM[count % RIM.length], Math.floor(count / RIM.length)]
    return { ...chip, centre: plus(section, { x: x + 3 * lap * Math.sign(x), y }), size: 11 }
  })
}

/** The same on screen and on paper, whoever takes part. */
export const tokensOf = ({ map, heroes, enemies }: Level): Tokens['creatures'] =>
  tokensFor(lookOf(map), heroes, enemies)

const tokensFor = memoizeLatest(
  (look: Look, heroes: Level['heroes'], enemies: Level['enemies']) => {
    // There are no types: Trooper 1 and Trooper 2 are alike until one is given a look of its own.
    const stemOf = (name: string) => name.replace(/ \d+$/, '')
    const alike = groupBy(enemies, (it) => [stemOf(it.name), it.colour, it.portrait].join('\n'))
    const role = (side: Role['side'], figures: Level['heroes']): Role => ({
      ...figures[0],
      side,
      figures: figures.map(({ name }) => name),
      clues: [figures[0].name],
    })
    const roles = [
      ...heroes.map((it) => role('hero', [it])),
      ...[...alike.values()].map((it) => role('enemy', it)),
    ]
    const names = [...heroes, ...enemies].map(({ name }) => name)
    // So that Bounty hunter 1 is H1, and not h1.
    const letters = tokenLabels(names, (name) => name.replace(/\S+/g, capitalised))
    return tokensOfRoles(look, roles, letters).creatures
  },
)

/** Where the one with that number stands, of `count` on a space. */
export function standingAt(centre: Point, number: number, count: number): Point {
  if (count < 2) return { x: centre.x, y: centre.y }
  const turn = (2 * Math.PI * number) / count
  return plus(centre, { x: -8 * Math.cos(turn), y: -8 * Math.sin(turn) })
}

export function placedEnemies(level: Level, drawing: MapDrawing) {
  const tokens = tokensOf(level)
  const sharing = groupBy(level.enemies.keys(), (index) => level.enemies[index].space)
  return level.enemies.flatMap(({ name, space, weapons, boss }, index) => {
    const [card, here] = [drawing.cardOf.get(space), sharing.get(space)!]
    if (!card) return []
    const centre = standingAt(card.section, here.indexOf(index), here.length)
    const fighter: Fighter = { ...tokens.get(name)!, weapons: unique(weapons), boss }
    return [{ ...fighter, name, space, index, centre }]
  })
}

/** The spaces whose middles a landmark or an enemy takes. */
export const takenSpaces = (level: Level): string[] => [
  ...LANDMARK_IDS.flatMap((landmark) => level[landmark] ?? []),
  ...level.enemies.map(({ space }) => space),
]

/** The doors, enemies and chips where the level puts them. The start's sign stands for the Heroes. */
export function pieceFigures(level: Level, drawing: MapDrawing): Figure[] {
  return [
    ...placedDoors(level, drawing).map((door) => drawDoor(door, door.middle, door.direction)),
    ...placedEnemies(level, drawing).map((enemy) => drawFighter(enemy, enemy.centre)),
    ...placedChips(chipsOf(level), drawing, takenSpaces(level)).map((chip) =>
      drawChip(chip, chip.centre, chip.size),
    ),
    ...spaceLabels(level, drawing),
  ]
}

/** The whole level as it is set up. */
export function levelFigures(level: Level): Figure[] {
  const drawing = drawLevel(level)
  return [...figuresOf(drawing), ...pieceFigures(level, drawing)]
}
